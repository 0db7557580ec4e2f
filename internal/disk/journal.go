package disk

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"path/filepath"
	"slices"
)

// A step is one line of a journal. Doing it again after it is done changes nothing.
type step struct {
	// From is renamed to To, or removed if To is empty.
	From string `json:"from,omitempty"`
	To   string `json:"to,omitempty"`
	// Expects is the content that To must still have if there is an Aside, and that From must otherwise.
	Expects Sum    `json:"expects,omitempty"`
	Aside   string `json:"aside,omitempty"`

	// Lines are added to AppendTo, which was At bytes long.
	AppendTo string `json:"append_to,omitempty"`
	At       int64  `json:"at,omitempty"`
	Lines    string `json:"lines,omitempty"`
}

func (s step) apply() error {
	switch {
	case s.AppendTo != "":
		return appendOnce(s.AppendTo, s.At, []byte(s.Lines))
	case !Exists(s.From): // it was moved before the interruption
		return nil
	case s.Aside != "" && !holds(s.To, s.Expects):
		if err := MakeFolder(filepath.Dir(s.Aside)); err != nil {
			return err
		}
		return Rename(s.From, s.Aside)
	case s.Aside == "" && s.Expects != "" && !holds(s.From, s.Expects):
		return nil
	case s.To == "":
		return remove(s.From)
	}
	return Rename(s.From, s.To)
}

const anySize = math.MaxInt32

func holds(path string, content Sum) bool {
	data, err := Read(path, anySize)
	return err == nil && SumOf(data) == content
}

// appendOnce adds what a file still lacks of lines, which an earlier try may have begun to write at an offset.
func appendOnce(path string, at int64, lines []byte) error {
	file, err := openOrdinary(path, os.O_RDWR|os.O_CREATE|os.O_APPEND)
	if err != nil {
		return WriteError(path, err)
	}
	missing, err := stillMissing(file, at, lines)
	if err == nil {
		_, err = file.Write(missing)
	}
	if err := errors.Join(err, file.Sync(), file.Close()); err != nil {
		return WriteError(path, err)
	}
	return nil
}

func stillMissing(file *os.File, at int64, lines []byte) ([]byte, error) {
	info, err := file.Stat()
	if err != nil {
		return nil, err
	}
	start := max(0, min(at, info.Size())-1) // with the byte before, to tell whether a line ends there
	tail, err := io.ReadAll(io.NewSectionReader(file, start, anySize))
	if err != nil || bytes.Contains(tail, lines) {
		return nil, err
	}
	begun := tail[min(int64(len(tail)), max(0, at-start)):]
	switch {
	case len(begun) > 0 && bytes.HasPrefix(lines, begun):
		return lines[len(begun):], nil
	case len(tail) > 0 && tail[len(tail)-1] != '\n': // a torn line must not take the next one with it
		return append([]byte("\n"), lines...), nil
	}
	return lines, nil
}

// paths are those that the step has.
func (s *step) paths() []*string {
	return slices.DeleteFunc([]*string{&s.From, &s.To, &s.Aside, &s.AppendTo}, func(path *string) bool { return *path == "" })
}

// writeJournal gives paths from the folder, so that it holds if the folder is moved.
func (f Folder) writeJournal(steps []step) error {
	steps = slices.Clone(steps)
	for i := range steps {
		for _, path := range steps[i].paths() {
			if relative, err := filepath.Rel(f.Dir, *path); err == nil && filepath.IsLocal(relative) {
				*path = relative
			}
		}
	}
	if !areAllowed(steps) {
		return fmt.Errorf("a file outside %s cannot be moved together with those in it", f.Dir)
	}
	data, err := json.Marshal(steps)
	if err != nil {
		return err
	}
	return WriteWith(f.journalPath(), Writing(data))
}

// areAllowed keeps a journal, which anyone can put in a shared folder, from reaching out of it.
// All that it may do outside is to put a temporary file in place beside itself, and add to that file's log.
func areAllowed(steps []step) bool {
	var logs []string
	for _, s := range steps {
		isLocal := !slices.ContainsFunc(s.paths(), func(path *string) bool { return !filepath.IsLocal(*path) })
		switch {
		case isLocal && len(s.paths()) > 0:
		case s.AppendTo != "" && slices.Contains(logs, s.AppendTo):
		case s.AppendTo == "" && s.Aside == "" && s.isStagedOutside():
			logs = append(logs, s.To+LogSuffix)
		default:
			return false
		}
	}
	return true
}

// LogSuffix ends the name of the log that is kept beside a file.
const LogSuffix = ".log"

func (s step) isStagedOutside() bool {
	return filepath.IsAbs(s.From) && filepath.Dir(s.From) == filepath.Dir(s.To) && IsTemporary(filepath.Base(s.From))
}

// IsInterrupted reports whether a batch was cut short, or is under way.
func (f Folder) IsInterrupted() bool { return Exists(f.journalPath()) }

func (f Folder) finishJournal() error {
	if !f.IsInterrupted() {
		return nil
	}
	path := f.journalPath()
	data, err := Read(path, anySize)
	if err != nil && !errors.Is(err, errNotOrdinary) {
		return err
	}
	var steps []step
	if json.Unmarshal(data, &steps) != nil || !areAllowed(steps) {
		// Muster writes a journal whole, so this is none of its own, and must not stop the start.
		return Rename(path, FreeName(path+".damaged"))
	}
	for _, s := range steps {
		for _, path := range s.paths() {
			if !filepath.IsAbs(*path) {
				*path = filepath.Join(f.Dir, *path)
			}
		}
		if err := s.apply(); err != nil {
			return err
		}
	}
	return remove(path)
}
