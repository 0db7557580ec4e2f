package library

import (
	"maps"
	"slices"
)

// ExtendLogs adds to the logs of the library's sheets, given by id, those of the entries that they lack. So it can be
// done again, as when a campaign goes back and forth between two computers.
func (l *Library) ExtendLogs(logs map[string][]LogEntry) error {
	if len(logs) == 0 {
		return nil
	}
	return l.locked(l.stocked(func(books shelf) error {
		for _, id := range slices.Sorted(maps.Keys(logs)) {
			if file := books.inUse[id]; file != nil {
				if err := l.extendLog(file.Path, logs[id]); err != nil {
					return err
				}
			}
		}
		return nil
	}))
}

func (l *Library) extendLog(sheetPath string, entries []LogEntry) error {
	const mostAtOnce = 5000 // so that a long log rolls over as it would have in play
	known, err := ReadLog(sheetPath)
	if err != nil {
		return err
	}
	for part := range slices.Chunk(lacking(known, entries), mostAtOnce) {
		batch := l.folder().NewBatch()
		batch.Fail(appendLog(batch, sheetPath, sheetPath, part))
		if err := batch.Commit(); err != nil {
			return err
		}
	}
	return nil
}

// lacking returns those of the entries that a log does not have.
func lacking(log, entries []LogEntry) (missing []LogEntry) {
	type identity struct {
		time        int64
		title, text string
	}
	identify := func(entry LogEntry) identity { return identity{entry.Time.UnixNano(), entry.Title, entry.Text} }
	unmatched := make(map[identity]int, len(log))
	for _, entry := range log {
		unmatched[identify(entry)]++
	}
	for _, entry := range entries {
		if unmatched[identify(entry)] > 0 {
			unmatched[identify(entry)]--
		} else {
			missing = append(missing, entry)
		}
	}
	return missing
}
