package library

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"io/fs"
	"os"
	"slices"
	"time"

	"muster/sheets"
	"muster/sheets/session"
)

// A LogEntry is one line of a sheet's log.
type LogEntry struct {
	Time  time.Time   `json:"time"`
	Title string      `json:"title"`
	Text  string      `json:"text,omitempty"`
	Tone  sheets.Tone `json:"tone,omitempty"`
	Dice  []int       `json:"dice,omitempty"`
	// Edit marks bookkeeping, such as typing in a field, as against play.
	Edit bool `json:"edit,omitempty"`
	// In a session's log: what is kept from the players, the GM's notes, and
	// what the players' view shows.
	Hidden bool            `json:"hidden,omitempty"`
	Note   bool            `json:"note,omitempty"`
	Public *session.Notice `json:"public,omitempty"`
}

// Matches reports whether the entry has every word of a search in it.
func (e LogEntry) Matches(query string) bool {
	return query == "" || sheets.Matches(query, e.Title+" "+e.Text)
}

// ReadLog returns the log of the sheet at a path, oldest first.
func ReadLog(sheetPath string) ([]LogEntry, error) {
	tail, err := logTail{}.readOn(logPath(realPath(sheetPath)))
	return tail.entries, err
}

func entryFor(outcome sheets.Outcome) LogEntry {
	return LogEntry{Title: outcome.Title, Text: outcome.Text, Tone: outcome.Tone, Dice: outcome.Dice}
}

func logPath(sheetPath string) string { return sheetPath + ".log" }

func appendLog(path string, entries []LogEntry) error {
	file, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE|os.O_APPEND, 0o666)
	if err != nil {
		return writeError(path, err)
	}
	if err := errors.Join(appendLines(file, entries), file.Sync(), file.Close()); err != nil {
		return writeError(path, err)
	}
	return nil
}

func appendLines(file *os.File, entries []LogEntry) error {
	info, err := file.Stat()
	if err != nil {
		return err
	}
	var lines bytes.Buffer
	if last := []byte{'\n'}; info.Size() > 0 {
		if _, err := file.ReadAt(last, info.Size()-1); err != nil {
			return err
		}
		if last[0] != '\n' { // a torn line must not take the next one with it
			lines.WriteByte('\n')
		}
	}
	encoder := json.NewEncoder(&lines)
	encoder.SetEscapeHTML(false)
	for _, entry := range entries {
		if err := encoder.Encode(entry); err != nil {
			return err
		}
	}
	_, err = file.Write(lines.Bytes())
	return err
}

// A logTail is a log as far as it has been read.
type logTail struct {
	path    string
	offset  int64
	entries []LogEntry
}

// readOn returns the tail with what has been added to the log at path.
func (t logTail) readOn(path string) (logTail, error) {
	file, err := os.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		return logTail{}, nil
	}
	if err != nil {
		return t, readError(path, err)
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return t, readError(path, err)
	}
	if path != t.path || info.Size() < t.offset {
		t = logTail{path: path}
	}
	added, err := io.ReadAll(io.NewSectionReader(file, t.offset, info.Size()-t.offset))
	if err != nil {
		return t, readError(path, err)
	}
	t.entries = slices.Clip(t.entries)
	for line := range bytes.Lines(added[:bytes.LastIndexByte(added, '\n')+1]) {
		t.offset += int64(len(line))
		// A line that does not parse was torn, and costs only itself.
		if entry := (LogEntry{}); json.Unmarshal(line, &entry) == nil {
			t.entries = append(t.entries, entry)
		}
	}
	return t, nil
}
