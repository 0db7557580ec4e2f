package library

import (
	"bytes"
	"encoding/json"
	"io"
	"math"
	"os"
	"slices"

	"muster/internal/disk"
)

// How far back a tail reaches, in bytes. The first has enough to fill the window.
const (
	firstReach = 24 << 10
	wholeReach = math.MaxInt64
)

// A logTail is the end of a log, so that a long one costs no more to show than a short one.
type logTail struct {
	// wanted is how far back it is to reach, and reach how far it did when it was first read.
	wanted, reach int64
	// hasEarlier is set if the log has more before it.
	hasEarlier bool

	path     string
	archives int
	offset   int64 // as far as path has been read
	entries  []LogEntry
}

// readOn returns the tail with what has been added to the log at path, and whatever is wanted from further back.
func (t logTail) readOn(path string) (_ logTail, err error) {
	archives := archivesOf(path)
	info, statErr := os.Stat(path)
	isSameLog := path == t.path && len(archives) == t.archives && statErr == nil && info.Size() >= t.offset
	if !isSameLog || t.hasEarlier && t.wanted > t.reach {
		return readTail(path, archives, max(firstReach, t.wanted))
	}
	// Whoever has the old entries reads only as far as they went, so they can be appended to.
	t.entries, t.offset, err = readEntries(t.entries, path, t.offset)
	return t, err
}

// readTail reads the last so many bytes of a log. A line that they begin within is left out, as a torn one is.
func readTail(path string, archives []string, reach int64) (t logTail, err error) {
	t = logTail{wanted: reach, reach: reach, path: path, archives: len(archives)}
	parts := slices.Concat(archives, []string{path})
	first, from := placeBack(parts, reach)
	t.hasEarlier = first > 0 || from > 0
	for _, part := range parts[first:] {
		t.entries, t.offset, err = readEntries(t.entries, part, from)
		if err != nil {
			return logTail{wanted: reach}, err
		}
		from = 0
	}
	return t, nil
}

// placeBack finds the part, and the offset in it, that is so many bytes from the end of the last.
func placeBack(parts []string, back int64) (index int, offset int64) {
	for i, part := range slices.Backward(parts) {
		info, err := os.Stat(part)
		if err != nil {
			continue // reading it will say why
		}
		if info.Size() >= back {
			return i, info.Size() - back
		}
		back -= info.Size()
	}
	return 0, 0
}

// readEntries appends a file's whole lines from an offset, and returns the offset after them.
func readEntries(entries []LogEntry, path string, offset int64) ([]LogEntry, int64, error) {
	file, err := disk.Open(path)
	if disk.IsMissing(err) {
		return entries, 0, nil
	}
	if err != nil {
		return entries, offset, err
	}
	defer file.Close()
	added, err := io.ReadAll(io.NewSectionReader(file, offset, math.MaxInt64-offset))
	if err != nil {
		return entries, offset, disk.ReadError(path, err)
	}
	for line := range bytes.Lines(added[:bytes.LastIndexByte(added, '\n')+1]) {
		offset += int64(len(line))
		// A line that does not parse was torn, and costs only itself.
		if entry := (LogEntry{}); json.Unmarshal(line, &entry) == nil {
			entries = append(entries, entry)
		}
	}
	return entries, offset, nil
}
