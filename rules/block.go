package rules

// Style says how a block is drawn.
type Style int

const (
	Entries Style = iota // a label, a figure, and a text below them
	Profile              // short labelled texts under the name
	Tiles                // large figures across the page
	Ratings              // a band of scores
	Tracks               // Number boxes to tick, with any Cells below them; on a blank sheet, enough for any Max
	Pools                // Number dice
	Facing               // each row opposite another
	Scales               // Number on a scale from −Max, named by Opposite, to +Max
	Pips                 // Number out of Max, with any Marks below
	Grid                 // Cells under the block's Columns, and any Text below them
	Prose                // running text
)

// Block is a titled part of the printed sheet.
type Block struct {
	Title    string
	Style    Style
	Priority int // on a card, lower numbers are kept first; 0 is never on a card
	Columns  []string
	Figures  string // in a grid, the heading of the rows' figures
	Rows     []Row
	Lines    int    // ruled lines on a blank sheet, which then shows none of the Rows
	ID       string // names its column in a CSV file
	Fixed    int    // so many of the first Columns are filled in on a blank sheet too
	StandIn  bool   // its numbers are ours, and not the rulebook's
}

// Row is a line of a block. Its style decides which fields it uses.
type Row struct {
	Label    string
	Short    string // the label where space is tight
	Figure   string
	Text     string
	Working  string
	Number   int
	Max      int
	Ticked   int // boxes of a track
	Cells    []string
	Marks    []Mark
	Opposite *Row
	Item     int  // if it is about an item, which of the build's that is, counted from 1
	Minor    bool // left out where space is tight
	Room     bool // on a blank sheet, has a line below it for a mark
	StandIn  bool // its numbers are ours, and not the rulebook's
}

// Mark is a text with a box that may be ticked.
type Mark struct {
	Text   string
	Ticked bool
}
