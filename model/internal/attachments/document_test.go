package attachments

import (
	"bytes"
	"compress/zlib"
	"fmt"
	"maps"
	"slices"
	"strings"
)

// document is a small PDF that is saved as a viewer saves incrementally: each change follows what was there.
type document struct {
	data      []byte
	objects   int
	lastTable int
}

// The objects that every document has.
const (
	catalogue = 1 + iota
	pageTree
	onlyPage
)

const ourType = "/Subtype /application#2Fx-traitsmith"

// file is an attachment. Its stream is the whole object.
type file struct{ name, stream string }

func character(content string) file { return packed("a.tsmith", ourType, content) }

func packed(name, subtype, content string) file {
	var out bytes.Buffer
	writer, _ := zlib.NewWriterLevel(&out, zlib.BestSpeed) // the level is valid
	_, _ = writer.Write([]byte(content))                   // a buffer takes all
	_ = writer.Close()
	return unpacked(name, subtype+" /Filter /FlateDecode", out.String())
}

func unpacked(name, keys, content string) file {
	const pattern = "<< /Type /EmbeddedFile %s /Length %d >>\nstream\n%s\nendstream"
	return file{name, fmt.Sprintf(pattern, keys, len(content), content)}
}

func newDocument(files ...file) *document {
	d := &document{data: []byte("%PDF-1.4\n"), objects: onlyPage}
	d.save(map[int]string{
		catalogue: "<< /Type /Catalog /Pages 2 0 R >>",
		pageTree:  "<< /Type /Pages /Kids [3 0 R] /Count 1 >>",
		onlyPage:  "<< /Type /Page /Parent 2 0 R /MediaBox [0 0 99 99] /Resources << >> >>",
	})
	if files != nil {
		d.list(files...)
	}
	return d
}

// list saves the document with these attachments in place of those that it had.
func (d *document) list(files ...file) *document {
	objects := map[int]string{}
	var names strings.Builder
	for i, f := range files {
		d.objects += 2
		objects[d.objects-1] = f.stream
		objects[d.objects] = fmt.Sprintf("<< /Type /Filespec /F (%s) /EF << /F %d 0 R >> >>", f.name, d.objects-1)
		fmt.Fprintf(&names, "(%07d) %d 0 R\n", i, d.objects)
	}
	const pattern = "<< /Type /Catalog /Pages 2 0 R /Names << /EmbeddedFiles << /Names [%s] >> >> >>"
	objects[catalogue] = fmt.Sprintf(pattern, names.String())
	return d.save(objects)
}

func (d *document) save(objects map[int]string) *document {
	table := []byte("xref\n0 1\n0000000000 65535 f \n")
	for _, number := range slices.Sorted(maps.Keys(objects)) {
		table = fmt.Appendf(table, "%d 1\n%010d 00000 n \n", number, len(d.data))
		d.data = fmt.Appendf(d.data, "%d 0 obj\n%s\nendobj\n", number, objects[number])
	}
	previous := ""
	if d.lastTable > 0 {
		previous = fmt.Sprintf("/Prev %d", d.lastTable)
	}
	d.lastTable = len(d.data)
	const trailer = "%strailer\n<< /Size %d /Root 1 0 R %s >>\nstartxref\n%d\n%%%%EOF\n"
	d.data = fmt.Appendf(d.data, trailer, table, d.objects+1, previous, d.lastTable)
	return d
}
