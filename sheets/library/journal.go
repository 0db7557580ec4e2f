package library

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
)

const journalName = ".journal"

// A save is one sheet's part of a step, on disk.
type save struct {
	from, to string // "" where there is no file
	data     []byte
}

// commit makes all of the saves or none. New content is staged first, so a full
// disk changes nothing. Then the journal lists the moves that remain: once it is
// written, whoever next takes the lock finishes them. The caller holds the lock.
func (l *Library) commit(saves []save) error {
	var staged, after []move
	for _, s := range saves {
		if err := l.keepFile(s.from); err != nil {
			return errors.Join(err, discard(staged))
		}
		if s.to != "" {
			m, err := l.stageSave(s)
			if err != nil {
				return errors.Join(err, discard(staged))
			}
			staged = append(staged, m)
		}
		if s.from != "" && s.from != s.to {
			after = append(after, move{From: s.from})
		}
		if s.from != "" && s.to != "" && s.from != s.to {
			after = append(after, logMoves(s.from, s.to)...)
		}
	}
	if len(staged) == 1 && len(after) == 0 { // one rename needs no journal
		if err := staged[0].apply(); err != nil {
			return errors.Join(err, discard(staged))
		}
		return nil
	}
	if err := writeJournal(l.dir, append(staged, after...)); err != nil {
		return errors.Join(err, discard(staged))
	}
	return replayJournal(l.dir)
}

// keepSaved adds what has just been saved to each sheet's history.
func (l *Library) keepSaved(saves []save) error {
	var errs []error
	for _, s := range saves {
		if s.to != "" {
			errs = append(errs, l.keep(s.to, s.data, l.now()))
		}
	}
	if err := errors.Join(errs...); err != nil {
		return fmt.Errorf("the change was saved, but %w", err)
	}
	return nil
}

func (l *Library) stageSave(s save) (move, error) {
	if trash := l.folder(true); filepath.Dir(s.to) == trash {
		if err := os.MkdirAll(trash, 0o755); err != nil {
			return move{}, writeError(trash, err)
		}
	}
	return stage(s.to, writing(s.data))
}

// writeJournal lists paths from dir, so that it holds if the library is moved.
func writeJournal(dir string, moves []move) error {
	if len(moves) == 0 {
		return nil
	}
	relative := make([]move, len(moves))
	for i, m := range moves {
		var fromErr, toErr error
		if relative[i].From, fromErr = filepath.Rel(dir, m.From); m.To != "" {
			relative[i].To, toErr = filepath.Rel(dir, m.To)
		}
		if fromErr != nil || toErr != nil || !relative[i].isLocal() {
			if relative[i] = m; !m.isStaged() {
				return fmt.Errorf("%s is outside the library, so it cannot be moved together with other sheets", m.From)
			}
		}
	}
	data, err := json.Marshal(relative)
	if err != nil {
		return err
	}
	return WriteFile(filepath.Join(dir, journalName), data)
}

func (m move) isLocal() bool {
	return filepath.IsLocal(m.From) && (m.To == "" || filepath.IsLocal(m.To))
}

// isStaged reports whether the move only puts Muster's own temporary file in
// place beside itself. That is all that a journal may do outside the library.
func (m move) isStaged() bool {
	return filepath.IsAbs(m.From) && filepath.Dir(m.From) == filepath.Dir(m.To) && isTemporary(filepath.Base(m.From))
}

func replayJournal(dir string) error {
	path := filepath.Join(dir, journalName)
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err != nil {
		return readError(path, err)
	}
	var moves []move
	if json.Unmarshal(data, &moves) != nil || slices.ContainsFunc(moves, func(m move) bool { return !m.isLocal() && !m.isStaged() }) {
		// Muster writes a journal whole, so this is none of its own, and must not stop the start.
		return move{path, freeName(path + ".damaged")}.apply()
	}
	for _, m := range moves {
		if m.isLocal() {
			if m.From = filepath.Join(dir, m.From); m.To != "" {
				m.To = filepath.Join(dir, m.To)
			}
		}
		// A missing source is a move that was made before the interruption.
		if exists(m.From) {
			if err := m.apply(); err != nil {
				return err
			}
		}
	}
	return move{From: path}.apply()
}
