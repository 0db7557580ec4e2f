package main

import (
	"fmt"
	"os"
	"path/filepath"

	"muster/internal/check"
	"muster/internal/sheetstest"
	"muster/sheets"
	"muster/sheets/library"
)

// This file is the sync tool of TestNothingAcknowledgedIsLost. Like a real one, it knows nothing of Muster's lock.

// meddle does one thing to a sheet's file, while the programs are running.
func (c *chaos) meddle() {
	name := soldiers[c.IntN(len(soldiers))]
	entry, err := c.lib.Find(name)
	if err != nil {
		c.t.Fatal(err)
	}
	late := c.lateCopy(name, entry.Path)
	switch c.IntN(6) {
	case 0:
		c.record("late copies", entry.Path)
		c.put(entry.Path, late)
	case 1:
		c.record("partial copies", entry.Path)
		c.writeSlowly(entry.Path, late)
	case 2:
		c.record("conflicted copies", entry.Path)
		c.writeSlowly(c.newName(name), c.changedElsewhere(name, late))
	case 3:
		c.record("conflicted copies", entry.Path)
		check.OK(c.t, os.Rename(entry.Path, c.newName(name)))
		c.pause()
		if scratch := c.scratch(late); os.Link(scratch, entry.Path) != nil { // Muster has made the file again
			check.OK(c.t, os.Rename(scratch, c.newName(name)))
		}
	default:
		c.record("renames", entry.Path)
		check.OK(c.t, os.Rename(entry.Path, c.newName(name)))
	}
}

// deliverByName sometimes replaces a sheet's file with another computer's, perhaps under a step that was cut short.
func (c *chaos) deliverByName() {
	name := soldiers[c.IntN(len(soldiers))]
	paths, err := filepath.Glob(filepath.Join(c.dir, "*.muster"))
	check.OK(c.t, err)
	if c.IntN(3) > 0 {
		return
	}
	// To ask Muster which file is in use would finish the step. It is the one with a history.
	for _, path := range paths {
		doc, err := library.Kinds(c.lib.Games()).Decode(c.read(path))
		check.OK(c.t, err)
		if _, err := os.Stat(filepath.Join(c.dir, "history", filepath.Base(path))); err != nil || doc.ID() != name {
			continue
		}
		c.record("late copies", path)
		c.put(path, c.changedElsewhere(name, c.lateCopy(name, path)))
		// Until Muster has saved over it, this change is only the sync tool's to keep.
		check.OK(c.t, c.lib.Update(path, func(doc *sheets.Document) (library.Step, error) {
			return library.Edit(doc, sheets.Edit{Key: "unit", Text: fmt.Sprint(c.Uint32())})
		}))
		return
	}
}

// lateCopy is a sheet's file as it is, or as it once was.
func (c *chaos) lateCopy(name, path string) []byte {
	c.earlier[name] = append(c.earlier[name], c.read(path))
	recent := c.earlier[name][max(0, len(c.earlier[name])-3):]
	return recent[c.IntN(len(recent))]
}

// changedElsewhere has a library on another computer make a change, which counts as acknowledged.
func (c *chaos) changedElsewhere(name string, data []byte) []byte {
	path, token := c.scratch(data), fmt.Sprintf("t%dt", c.Uint64())
	check.OK(c.t, openLibrary(filepath.Dir(path)).Update(path, func(doc *sheets.Document) (library.Step, error) {
		step, _, err := library.Act(doc, sheetstest.Request(addRow(token)))
		return step, err
	}))
	c.record("changes elsewhere", token)
	c.noteAcknowledged([]byte(name + " " + token))
	return c.read(path)
}

func (c *chaos) newName(name string) string {
	path := filepath.Join(c.dir, fmt.Sprintf("%s (%d).muster", name, c.Uint32()>>c.IntN(8)))
	c.record("new names", path)
	return path
}

func (c *chaos) scratch(data []byte) (path string) {
	path = filepath.Join(c.t.TempDir(), "arriving.muster")
	check.OK(c.t, os.WriteFile(path, data, 0o644))
	return path
}

func (c *chaos) put(path string, data []byte) { check.OK(c.t, os.Rename(c.scratch(data), path)) }

// writeSlowly leaves a file half written for a moment.
func (c *chaos) writeSlowly(path string, data []byte) {
	file, err := os.Create(path)
	check.OK(c.t, err)
	for _, part := range [][]byte{data[:len(data)/2], data[len(data)/2:]} {
		c.pause()
		_, err := file.Write(part)
		check.OK(c.t, err)
	}
	check.OK(c.t, file.Close())
}
