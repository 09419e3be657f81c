package mistake

// Code is a kind of mistake. Its value is its sentence, with a gap for each argument.
//
// A sentence follows the name of its key, or stands beside a field in the editor, so "this" is that key.
// One that the editor's forms can lead to says nothing about how TOML is written. It puts ids in straight quotes,
// and the editor shows their names there.
type Code string

// The file as a whole, and its TOML.
const (
	Other        Code = "%s"
	NotTOML      Code = "this is not valid TOML: %s"
	NoBreakSpace Code = "this is not valid TOML: it has a no-break space, as text from a web page often does; " +
		"replace it with an ordinary space"
	CurlyQuotes Code = `this is not valid TOML: it has curly quotes; type straight ones, as in name = "Grit"`
	SpaceInID   Code = "this is not valid TOML: an id has no spaces; " +
		"write it with hyphens, as in [value.hit-points]"
	MissingQuotes Code = `this is not valid TOML: put quotes around text and formulas, as in "might + 2"`
	TooManySlips  Code = "too many lines are not valid TOML, so the rest of the file was not read; " +
		"fix the lines above first"
	DoubleBrackets Code = "[[%s]] is not used here; write an entry as [kind.id], and a list as key = [{...}, {...}]"
	SetTwice       Code = "this was already set on line %s; keep one of the two"
	EmptyGame      Code = "the game is empty; start by giving it a name"
	BadEditionKey  Code = "a game's file is its edition 1; " +
		"write what a later one changes as [edition.2.KIND.ID], up to edition 20"
	MissingEdition Code = "there is an edition %s, but no edition %s; number the editions without gaps"
	BadEdition     Code = "this must be a whole number from 1, such as edition = 2"
	NoSuchEdition  Code = "%s has no edition %s; its newest is %s"
	OwnProcedure   Code = "only a built-in game can have a procedure; remove this line"
)

// Limits.
const (
	TooMany       Code = "there are more than %s, which is the limit"
	TooLong       Code = "this has more than %s, which is the limit"
	GameTooLarge  Code = "the game has more than %s, counted once for each edition, which is the limit"
	BeyondLimit   Code = "%s is beyond the limit of ±1,000,000"
	ShownTooOften Code = "more than three blocks show %q, which is the limit"
)

// Keys and their values.
const (
	UnknownKind  Code = "%q is not a kind of entry"
	NoKey        Code = "a key is missing here; write [%s.ID], and its keys on the lines below"
	UnknownKey   Code = "%s has no key %q"
	NotAmongKeys Code = "%s has no key %q; its keys are %s"
	WrongShape   Code = "this must be %s"
	WrongShapeIn Code = "in each of these, %s must be %s"
	OutOfRange   Code = "%s is not allowed here; it must be from %s to %s"
	TooLow       Code = "%s is not allowed here; it must be %s or more"
	NotAChoice   Code = "%q is not allowed here; it must be %s"
	NotFound     Code = "there is no %s called %q"
	NotChosen    Code = "a %s must be chosen here"
	NotFilledIn  Code = "this must be filled in, for example with %s"
	NoName       Code = "this entry needs a name"
	NoSuchEntry  Code = "there is no such %s to change; correct the id, or add a name to create a new entry"
	NoSuchRule   Code = "there is no such rule to change, and a new rule needs a formula for what must be true"
	CannotBan    Code = "a %s cannot be banned, because formulas may use it; remove the ban"
	CannotChange Code = "house rules cannot change this setting of the game's own entries; " +
		"remove it, or add a new entry instead"
	NoGroupOfKind Code = "this must belong to a group of %ss, and the game has none yet; add a group first"
	WrongGroup    Code = "its group must be %s"
)

// Formulas.
const (
	InFormula   Code = "%s"
	InPart      Code = "when it is used in %q, %s"
	OnlyDice    Code = "only dice and numbers are allowed here: %s"
	DiceInValue Code = "a value's formula cannot hold dice, because it is worked out again after every change; " +
		"to roll once for each character, move the dice to the value's roll, or make it a score in a group that " +
		"is rolled"
	ListLacksColumn Code = "the list %s has no column %q; add that column to the list, or name another"
	Circle          Code = "these formulas depend on each other in a circle: %s; " +
		"change one formula so that it does not use the others"
	BaseReads  Code = "this formula can use only scores and classes (roles), and %q is neither"
	BonusReads Code = "a bonus can use only scores, classes (roles), traits and items, because everything else " +
		"is worked out from scores; %q is none of these"
	GrantLevelReads Code = "the level for abilities can use only scores and classes, and %q is neither; " +
		"write the level as a named formula (part), and use that as the group's level"
	NoLevel Code = "abilities and numbers that depend on level need a score called Level, " +
		"or a formula for the level in the group %q"
	DamageNotPlain Code = "damage dice can only be added, subtracted, multiplied, " +
		"or chosen between with if or pick"
	EffectNotNamed Code = "%s has an effect on this check, but this formula ignores it; " +
		"add “+ modifier” to the formula"
	TestNotComplete Code = "each row needs both a formula and the text to show; fill in the missing one"
)

// Actions, conditions and tracks.
const (
	NoUsesToRecharge Code = "only an action with limited uses can recharge; say how often it can be used in a fight"
	NoCheckToFail    Code = "this cost applies when the action's check fails, but the action has no check; " +
		"choose a check, or remove this cost"
	CheckNeedsAChoice Code = "an action cannot use a check that has an opponent or a choice of scores; " +
		"choose another check"
	ForComesFromCheck Code = "an action with a check is offered for the same skills or items as that check; " +
		"remove this setting"
	NothingToModify Code = "this modifier has nothing to be added to; give the action a check or an attack, " +
		"or remove the modifier"
	ActionNeedsFight  Code = "an action that uses attacks needs the game's fight rules; add those first"
	LastingLikeAValue Code = "a lasting condition cannot have the same id as a value; " +
		"remove the condition, and add it again with another name"
	OverflowsInACircle Code = "further damage would be passed round in a circle; the last value must not pass damage on"
)

// Entries of one kind.
const (
	OnlyAwarded Code = "a budget that raises a score is only awarded, and has no amount; " +
		"set the default of the score's group instead"
	NotSpent Code = "nothing can be bought with the budget %q, because it is only a number or only raises a " +
		"score; choose another budget"
	NotAwardable    Code = "%s cannot be awarded"
	BadSteps        Code = "this must contain %s, as it does in the original game"
	GroupHasNoRange Code = "a group of %ss has no range; a trait has as many levels as it describes"
	OnlyScoresCarry Code = "only scores can have free text attached (a descriptor); " +
		"instead, add a trait that asks a question and can be taken again"
	OnlyScoresRoll    Code = "only a group with scores can be rolled"
	OnlyLevelsAreDice Code = "only the levels of scores and skills can be shown as dice"
	HasOwnCreation    Code = "%s has its own way of creating characters, so no roll can be added; remove this roll"
	ClosedGroup       Code = "the formulas of %s depend on its %s, so none can be added, moved or banned"
	NoRates           Code = "the %ss of %s have no cost factor (rate); remove this setting"
	NoRate            Code = "this needs a cost in points for each level (rate)"
	BadLevels         Code = "describe from 1 to 20 levels, with one line for each"
	NotFreeToPair     Code = "%s cannot be the opposite of this trait; choose another trait that has no opposite yet"
	BadTraitRoll      Code = "this must be a category and a row, or those two and the first and last face"
	BadLevelRoll      Code = "this must give a level for each of the six faces"
	EffectHasNoAmount Code = "an effect needs an amount; type a number, or one number for each level"
	EffectOnChecks    Code = "an effect on %q changes only its checks, so it needs a situation; " +
		"to change a value, name the value"
	EffectOnScore Code = "an effect on %q changes only its checks, so it needs a situation; " +
		"to raise the score itself, put the amount among the bonuses to scores"
	ItemHasNoLevels Code = "an item has no levels, so give one number or a formula"
	EffectAlways    Code = "an effect that applies automatically needs a situation, " +
		"which is its label on the sheet"
	EffectOnNothing Code = "an effect needs something to change, or a situation"
	FigureOfScore   Code = "this can add only to values, and %q is a score; " +
		"put the amount among the bonuses to scores"
	NothingToChoose    Code = "a choice needs the traits, skills or roles to choose from"
	GivesRepeatable    Code = "%q is taken once for each answer, so it cannot simply be given; offer it as a choice"
	ChoosesScores      Code = "%q contains scores, which cannot be chosen; offer traits with bonuses to those scores"
	NoSuchColumn       Code = "%s have no column %q"
	UnreadableFigure   Code = "its %s must be %s"
	KitHasNoNames      Code = "each row of gear (kit) needs at least one item to pick from"
	KitHasSpareWeights Code = "a row of gear (kit) has more weights than items; give one weight for each item, " +
		"in order"
	NoParts             Code = "this list is empty; add at least one line of text"
	UnreadableOwnFigure Code = "the %s of %q must be %s"
	BadPattern          Code = "this is not a valid regular expression: %s"
	NotForACollection   Code = "a collection can contain only creatures, items and actions; %q belongs in house rules"
	OnlyStatBlocksSet   Code = "only a creature can have its numbers set directly; " +
		"for another archetype, list what it always has (must)"
	EachAndAmong Code = "a rule can apply to each of some entries (for) or count them (among), but not both; " +
		"remove one of the two"
	NoAmongToPick Code = "this narrows down what the rule counts, but the rule counts nothing; " +
		"fill that in (among), or remove this"
	NoForToPick Code = "this narrows down what the check is for, but that is empty; " +
		"fill that in (for), or remove this"
	SameCheckTwice   Code = "there are two checks called %q; rename one of them"
	NoProcedure      Code = "%s has no built-in code for checks; remove this setting"
	ForEachAndChoice Code = "a check that is repeated for each skill or item (for) cannot also have scores, " +
		"skills or an opponent; remove one or the other"
	GradeHasGap      Code = "the name of a grade must be plain text; remove the formula from it"
	FightHasNoAttack Code = "a fight needs at least one way to attack; add one"
	FightHasNoHarm   Code = "a fight needs the damage that a hit deals; choose a value, such as hit points, " +
		"and an amount"
	NotAContest     Code = "this must name an opposed check that a built-in game's own code works out"
	PageHasNoGroups Code = "choose at least one group to edit on this page"
	MixedGroups     Code = "the groups on a page must all be of one kind, and %q does not contain %s"
	PageStyle       Code = "this style does not fit the page's groups; " +
		"scales are for traits, a roster is for skills, and descriptors are for scores with free text"
	NotABlockAbove Code = "a block can follow only a block that is listed above it; choose an earlier block"
	OnlyTablesHave Code = "only a table can have columns, text below its rows or a choice of rows; " +
		"remove this setting, or draw the block as a table"
	StyleCannotShow   Code = "a block in the style %s cannot show %q; choose another style"
	FacingNeedsTwo    Code = "two facing columns need exactly two groups of scores to show"
	OnlyProseHasText  Code = "a block that is drawn as a text (prose) needs its text, and no other block can have one"
	NothingToShow     Code = "this block is empty; choose something to show, or type a text"
	TableShowsNothing Code = "choose the groups or lists that this table shows"
)
