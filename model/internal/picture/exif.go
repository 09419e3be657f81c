package picture

import (
	"bytes"
	"encoding/binary"
	"image"

	"github.com/disintegration/imaging"
)

// turns undoes each of EXIF's orientations.
var turns = map[uint16]func(image.Image) *image.NRGBA{2: imaging.FlipH, 3: imaging.Rotate180, 4: imaging.FlipV,
	5: imaging.Transpose, 6: imaging.Rotate270, 7: imaging.Transverse, 8: imaging.Rotate90}

func upright(picture image.Image, exif []byte) image.Image {
	if turn := turns[orientation(exif)]; turn != nil {
		return turn(picture)
	}
	return picture
}

// orientation reads that one tag of an EXIF block. It is 0 if there is none.
func orientation(exif []byte) uint16 {
	const header, entrySize, orientationTag = 8, 12, 0x0112
	exif = bytes.TrimPrefix(exif, []byte("Exif\x00\x00")) // some programs keep a JPEG's prefix
	if len(exif) < header {
		return 0
	}
	var order binary.ByteOrder = binary.BigEndian
	if exif[0] == 'I' {
		order = binary.LittleEndian
	}
	directory := after(exif, order.Uint32(exif[4:]))
	if len(directory) < 2 {
		return 0
	}
	entries := directory[2:]
	count := int(order.Uint16(directory))
	entries = entries[:min(len(entries), count*entrySize)]
	for ; len(entries) >= entrySize; entries = entries[entrySize:] {
		if order.Uint16(entries) == orientationTag {
			return order.Uint16(entries[8:])
		}
	}
	return 0
}

func pngEXIF(file []byte) []byte {
	const signature, framing = 8, 12
	next := func(chunks []byte) []byte { return after(chunks[framing:], binary.BigEndian.Uint32(chunks)) }
	for chunks := file[signature:]; len(chunks) >= framing; chunks = next(chunks) {
		if string(chunks[4:8]) == "eXIf" {
			return chunks[8:]
		}
	}
	return nil
}

// after is what follows an offset, which may be past the end.
func after(data []byte, offset uint32) []byte { return data[min(uint64(offset), uint64(len(data))):] }
