package picture

import (
	"bytes"
	"encoding/binary"
	"errors"
	"image"
	"image/color"
	"slices"

	"github.com/disintegration/imaging"
	"golang.org/x/image/webp"
)

const riffHeader = 12

func decodeWebP(file []byte) (picture image.Image, err error) {
	if frame := chunk(file[riffHeader:], "ANMF"); frame != nil {
		picture, err = firstFrame(file, frame)
	} else {
		picture, err = webp.Decode(bytes.NewReader(file))
	}
	if err != nil {
		return nil, err
	}
	return upright(picture, chunk(file[riffHeader:], "EXIF")), nil
}

// chunk gives the content of the first RIFF chunk of a name, or nil.
func chunk(chunks []byte, name string) []byte {
	for len(chunks) >= 8 {
		content := chunks[8:]
		size := binary.LittleEndian.Uint32(chunks[4:])
		if string(chunks[:4]) == name {
			return content[:len(content)-len(after(content, size))]
		}
		chunks = after(content, size+size%2)
	}
	return nil
}

// firstFrame wraps a frame as a file of its own, since the library reads no animation, and puts it in its place.
func firstFrame(file, frame []byte) (image.Image, error) {
	const frameHeader, hasAlpha = 16, 0x10
	if len(frame) < frameHeader {
		return nil, errors.New("its first frame is empty")
	}
	body := frame[frameHeader:]
	if chunk(body, "ALPH") != nil {
		// With the frame's size.
		body = slices.Concat([]byte{'V', 'P', '8', 'X', 10, 0, 0, 0, hasAlpha, 0, 0, 0}, frame[6:12], body)
	}
	still := slices.Concat(binary.LittleEndian.AppendUint32([]byte("RIFF"), uint32(len(body)+4)), []byte("WEBP"), body)
	if _, err := inspect(still); err != nil {
		return nil, err
	}
	picture, err := webp.Decode(bytes.NewReader(still))
	if err != nil {
		return nil, err
	}
	whole, _ := webp.DecodeConfig(bytes.NewReader(file)) // it has been inspected
	offset := func(half []byte) int { return 2 * (int(half[0]) | int(half[1])<<8 | int(half[2])<<16) }
	canvas := imaging.New(whole.Width, whole.Height, color.Transparent)
	return imaging.Paste(canvas, picture, image.Pt(offset(frame), offset(frame[3:]))), nil
}
