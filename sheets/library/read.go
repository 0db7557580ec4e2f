package library

import (
	"bytes"
	"errors"
	"io"
	"os"
	"strings"

	"muster/internal/disk"
	"muster/internal/lineage"
	"muster/sheets"
	"muster/sheets/portrait"
)

// ReadFile reads a file of at most limit bytes. Its error names the file and the cause.
func ReadFile(path string, limit int64) ([]byte, error) { return disk.ReadAny(path, limit) }

// WriteFile replaces a file atomically: whatever happens, it holds all of its
// old content or all of the new.
func WriteFile(path string, data []byte) error { return disk.Write(path, data) }

const largestPictureFile = 200 << 20

// ReadPortrait reads a picture file, and makes it ready for a sheet.
func ReadPortrait(path string) ([]byte, error) {
	data, err := ReadFile(path, largestPictureFile)
	if err != nil {
		return nil, err
	}
	picture, err := portrait.Prepare(data)
	if err != nil {
		return nil, disk.ReadError(path, err)
	}
	return picture, nil
}

// IsPicture reports whether a file can be read, and starts as a picture does.
func IsPicture(path string) bool {
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer file.Close()
	start, err := io.ReadAll(io.LimitReader(file, 16))
	return err == nil && portrait.Is(start)
}

// IsZip reports whether data starts as a zip does, as a whole campaign and a backup both do.
func IsZip(data []byte) bool { return bytes.HasPrefix(data, []byte("PK\x03\x04")) }

// A stored is a sheet as its file has it. Without a Doc there is no file, or it cannot be read.
type stored struct {
	State
	path    string // where it is, or last was
	sum     disk.Sum
	lineage lineage.Lineage
	err     error // why the file cannot be read
	// loose is set for a file that is not one of the library's sheets, and so has no history.
	loose bool
}

func (s stored) entry() Entry { return Entry{Path: s.path, State: s.State, Err: s.err} }

// inFile is the lineage as the file has it.
func (s stored) inFile() lineage.Lineage {
	if isNamedForContent(s.lineage.Last()) {
		return nil
	}
	return s.lineage
}

// readStored reads an ordinary file.
func (l *Library) readStored(path string) stored {
	data, err := disk.Read(path, sheets.MaxFileSize)
	if err != nil {
		return stored{path: path, err: err}
	}
	return l.decodeStored(path, data)
}

func (l *Library) decodeStored(path string, data []byte) stored {
	s := stored{path: path, sum: disk.SumOf(data)}
	if IsZip(data) {
		s.err = disk.ReadError(path, errors.New("it is a whole campaign or a backup, and not one sheet: import it or restore it"))
		return s
	}
	doc, err := l.kinds.Decode(data)
	if err != nil {
		s.err = disk.ReadError(path, err)
		return s
	}
	s.State, s.lineage = State{Doc: doc, Trashed: l.isTrashed(path)}, lineageOf(doc, s.sum)
	return s
}

func lineageOf(doc *sheets.Document, content disk.Sum) lineage.Lineage {
	if len(doc.Lineage()) > 0 {
		return doc.Lineage()
	}
	return lineage.Lineage{{Run: contentRun + string(content[:16]), Save: 1}}
}

// contentRun starts the mark of a file that has no lineage, as one from an earlier Muster has not.
// It is named for its content, so that every computer that goes on from it agrees on the name.
const contentRun = "0"

func isNamedForContent(mark lineage.Mark) bool { return strings.HasPrefix(mark.Run, contentRun) }
