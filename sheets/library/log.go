package library

import (
	"bytes"
	"encoding/json"
	"io/fs"
	"os"
	"slices"
	"strconv"
	"strings"
	"time"

	"muster/internal/disk"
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
	// Night is the number of the game night that the entry is the heading of.
	Night int `json:"night,omitempty"`
	// Summary has a line for each target, if there were several.
	Summary []session.SummaryLine `json:"summary,omitempty"`
	// Harms are the damage and healing that the step did, and TakesBack is the id of an earlier one that it reverses.
	Harms     []session.Harm `json:"harms,omitempty"`
	TakesBack string         `json:"takes_back,omitempty"`
	// MovesTo names the member who takes that one instead, if anyone does.
	MovesTo string `json:"moves_to,omitempty"`
	// ID is that of a step that can be undone. A later entry Undoes or Redoes it.
	ID     string `json:"id,omitempty"`
	Undoes string `json:"undoes,omitempty"`
	Redoes string `json:"redoes,omitempty"`
	// Undone is never stored. It is worked out from the later entries.
	Undone bool `json:"undone,omitempty"`
}

// Matches reports whether the entry has every word of a search in it.
func (e LogEntry) Matches(query string) bool {
	if query == "" {
		return true
	}
	shown := append([]string{e.Title, e.Text}, e.Corrections()...)
	for _, line := range e.Summary {
		shown = append(shown, line.Text)
	}
	return sheets.Matches(query, strings.Join(shown, " "))
}

// ReadLog returns the log of the sheet at a path, oldest first.
func ReadLog(sheetPath string) ([]LogEntry, error) {
	entries, err := readWholeLog(logOf(sheetPath))
	return marked(entries), err
}

func readWholeLog(path string) (entries []LogEntry, err error) {
	for _, part := range append(archivesOf(path), path) {
		if entries, _, err = readEntries(entries, part, 0); err != nil {
			return nil, err
		}
	}
	return entries, nil
}

func entryFor(outcome sheets.Outcome) LogEntry {
	return LogEntry{Title: outcome.Title, Text: outcome.Text, Tone: outcome.Tone, Dice: outcome.Dice}
}

const (
	logSuffix = disk.LogSuffix
	// longestLog is the size at which a log rolls over to an archive.
	longestLog = 4 << 20
)

func logPath(sheetPath string) string { return sheetPath + logSuffix }

// logOf is where a sheet's log is. That of a link is beside its target, unless there is one beside the link.
func logOf(sheetPath string) string {
	info, err := os.Lstat(sheetPath)
	if err != nil || info.Mode()&fs.ModeSymlink == 0 || disk.Exists(logPath(sheetPath)) {
		return logPath(sheetPath)
	}
	return logPath(disk.RealPath(sheetPath))
}

func archivePath(logPath string, number int) string { return logPath + "." + strconv.Itoa(number) }

// archivesOf lists a log's archives, oldest first.
func archivesOf(path string) (archives []string) {
	for path != "" && disk.Exists(archivePath(path, len(archives)+1)) {
		archives = append(archives, archivePath(path, len(archives)+1))
	}
	return archives
}

// moveLog has a log and its archives follow their sheet. If the sheet has begun another log
// meanwhile, they become archives of that.
func moveLog(batch *disk.Batch, from, to string) {
	older, newer := partsOf(logPath(from)), partsOf(logPath(to))
	if len(older) == 0 {
		return
	}
	if len(newer) == 0 {
		for _, part := range older {
			batch.Move(part, to+strings.TrimPrefix(part, from))
		}
		return
	}
	for i, part := range older {
		batch.Move(part, archivePath(logPath(to), len(archivesOf(logPath(to)))+i+1))
	}
}

// partsOf lists the files that a log is in, oldest first.
func partsOf(path string) []string {
	return slices.DeleteFunc(append(archivesOf(path), path), func(part string) bool { return !disk.Exists(part) })
}

// appendLog has a batch add to the log of a sheet, which the same batch may move from another path.
func appendLog(batch *disk.Batch, from, to string, entries []LogEntry) error {
	var lines bytes.Buffer
	encoder := json.NewEncoder(&lines)
	encoder.SetEscapeHTML(false)
	for _, entry := range entries {
		if err := encoder.Encode(entry); err != nil {
			return err
		}
	}
	path := logOf(to)
	if info, err := os.Stat(path); err == nil && info.Size() >= longestLog && from == to {
		if err := disk.Rename(path, archivePath(path, len(archivesOf(path))+1)); err != nil {
			return err
		}
	}
	batch.Append(path, lines.Bytes())
	return nil
}
