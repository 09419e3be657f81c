package disk

import (
	"bytes"
	"errors"
	"io"
	"os"
	"time"
)

// MaxSize is the most that is read of a file.
const MaxSize = 16 << 20

// ErrTooLarge is a file beyond [MaxSize].
var ErrTooLarge = errors.New("the file is larger than the limit of 16 MiB")

// Read gives the contents of an ordinary file.
func Read(path string) ([]byte, error) { return ReadUpTo(path, MaxSize, ErrTooLarge) }

// ReadUpTo is Read with another limit, and the error for a file beyond it.
func ReadUpTo(path string, most int, tooLarge error) ([]byte, error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, err
	}
	if !info.Mode().IsRegular() {
		return nil, errNotAFile
	}
	file, err := os.Open(path)
	if isBusy(err) {
		return nil, ErrInUse
	} else if err != nil {
		return nil, err
	}
	defer file.Close()
	var data bytes.Buffer
	data.Grow(int(min(info.Size(), int64(most))) + bytes.MinRead) // or a large file would be copied many times over
	_, err = data.ReadFrom(io.LimitReader(file, int64(most)+1))
	if data.Len() > most {
		return nil, tooLarge
	}
	return data.Bytes(), err
}

// Stamp tells, without reading a file, that it has not changed. Take it before the read that it is to vouch for.
type Stamp struct {
	Changed time.Time
	size    int64
	settled bool
}

// StampOf looks at a file. One that is missing, or only just written, gives a stamp that vouches for nothing.
func StampOf(path string) Stamp {
	const tick = 2 * time.Second // FAT's clock is the coarsest: within one tick, a second write leaves the same date
	info, err := os.Stat(path)
	if err != nil {
		return Stamp{}
	}
	return Stamp{info.ModTime(), info.Size(), time.Since(info.ModTime()).Abs() > tick}
}

// SurelyMatches reports whether the file is surely as it was at this stamp.
func (s Stamp) SurelyMatches(now Stamp) bool {
	return s.settled && s.Changed.Equal(now.Changed) && s.size == now.size
}
