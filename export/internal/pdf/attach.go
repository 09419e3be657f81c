package pdf

import (
	"bytes"
	"compress/zlib"
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf16"
)

// attachments are character files that a PDF is to carry. gofpdf's own would shift every bookmark by a page for each,
// so these follow its output, as the update that the format provides for.
type attachments struct {
	files  []attachment
	packer *zlib.Writer
}

type attachment struct {
	name   string
	size   int
	packed []byte
}

// Attach adds a file under a name that viewers show.
func (d *Document) Attach(name string, content []byte) {
	a := &d.attached
	if a.packer == nil {
		a.packer, _ = zlib.NewWriterLevel(nil, zlib.BestSpeed) // the level is valid
	}
	var packed bytes.Buffer
	a.packer.Reset(&packed)
	_, _ = a.packer.Write(content) // a buffer takes all
	_ = a.packer.Close()
	a.files = append(a.files, attachment{name, len(content), packed.Bytes()})
}

// ending is the last of gofpdf's output: the catalogue, which is its last object, the table of objects and the trailer.
var ending = regexp.MustCompile(`(?s)^(/Type /Catalog\n.*?)/Names <<.*` +
	`trailer\n<<\n/Size \d+\n/Root (\d+) 0 R\n/Info (\d+) 0 R\n>>\nstartxref\n(\d+)\n`)

// appendTo writes the files after a finished PDF, and a new catalogue that lists them.
func (a *attachments) appendTo(out *bytes.Buffer) error {
	if len(a.files) == 0 {
		return nil
	}
	catalogueAt := max(bytes.LastIndex(out.Bytes(), []byte("/Type /Catalog\n")), 0)
	parts := ending.FindStringSubmatch(string(out.Bytes()[catalogueAt:]))
	if parts == nil {
		return errors.New("the PDF has no catalogue to list its characters in")
	}
	catalogue := parts[1]
	info := parts[3]
	previous := parts[4]
	root, _ := strconv.Atoi(parts[2])

	offsets := make([]int, 1+2*len(a.files))
	names := &strings.Builder{}
	begin := func(number int) {
		offsets[number-root] = out.Len()
		fmt.Fprintf(out, "%d 0 obj\n", number)
	}
	for i, file := range a.files {
		stream := root + 1 + 2*i
		entry := root + 2 + 2*i
		begin(stream)
		fmt.Fprintf(out, "<< /Type /EmbeddedFile /Subtype /application#2Fx-traitsmith /Params << /Size %d >> "+
			"/Filter /FlateDecode /Length %d >>\n"+
			"stream\n%s\nendstream\nendobj\n", file.size, len(file.packed), file.packed)
		begin(entry)
		name := textString(file.name)
		fmt.Fprintf(out, "<< /Type /Filespec /F %s /UF %[1]s /EF << /F %d 0 R >> >>\nendobj\n", name, stream)
		fmt.Fprintf(names, "(%07d) %d 0 R\n", i+1, entry) // the keys must be in order
	}
	begin(root)
	fmt.Fprintf(out, "<<\n%s/Names << /EmbeddedFiles << /Names [\n%s] >> >>\n>>\nendobj\n", catalogue, names)

	table := out.Len()
	fmt.Fprintf(out, "xref\n0 1\n0000000000 65535 f \n%d %d\n", root, len(offsets))
	for _, offset := range offsets {
		fmt.Fprintf(out, "%010d 00000 n \n", offset)
	}
	size := root + len(offsets)
	const trailer = "trailer\n<< /Size %d /Root %d 0 R /Info %s 0 R /Prev %s >>\nstartxref\n%d\n%%%%EOF\n"
	fmt.Fprintf(out, trailer, size, root, info, previous, table)
	return nil
}

// textString writes any text as UTF-16 in hexadecimal, in which nothing needs escaping.
func textString(text string) string {
	var hex strings.Builder
	for _, unit := range utf16.Encode([]rune(text)) {
		fmt.Fprintf(&hex, "%04X", unit)
	}
	return "<FEFF" + hex.String() + ">"
}
