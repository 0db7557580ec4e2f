package sheets

import (
	"errors"
	"fmt"
	"slices"

	"muster/sheets/internal/jsontree"
)

// Each sheet has a format version and a rules level of its own.
//
// Its version is the earliest whose readers would not misread it: 1, unless it uses a field that
// is marked SinceVersion. So a sheet that needs nothing new still opens in an older Muster.
//
// Its rules level is the game's RulesLevel when the sheet was made. A rule that would change an
// old sheet's numbers asks Base.RulesLevel, so that opening a file never changes them.

const (
	firstVersion  = 1
	rulesLevelKey = "rules_level"
)

// SinceVersion marks a field that an earlier format's readers would misread the sheet without.
// It is Sparse, and a sheet that holds anything but its default is written as that version.
func (f Field) SinceVersion(version int) Field {
	f.sparse, f.since = true, version
	return f
}

// A versioned character needs a later format for a reason that no one field tells, as when a new rule changes one of its numbers.
type versioned interface{ FormatVersion() int }

// RulesLevel says which of its game's rules the sheet follows.
func (b *Base) RulesLevel() int { return b.rulesLevel }

// newestVersion is the latest format that any of the games writes.
func (games Games) newestVersion() int {
	versions := each(games, func(game *Game) int { return game.FormatVersion })
	return slices.Max(append(versions, conditionsVersion))
}

func (games Games) checkFormat(root *jsontree.Node) error {
	if !SameName(textOf(root.Take("format")), formatName) {
		return fmt.Errorf(`%w: it lacks "format": "muster"`, errNotASheet)
	}
	version, err := Whole("version", "The format version").AtLeast(firstVersion).Parse(textOf(root.Take("version")))
	switch newest := games.newestVersion(); {
	case err != nil:
		return err
	case version.Blank:
		return errors.New("it has no format version")
	case version.Int() > newest:
		return fmt.Errorf("it was saved by a newer Muster, in format version %d, and this one reads up to %d", version.Int(), newest)
	}
	return nil
}

func takeRulesLevel(root *jsontree.Node) (int, error) {
	level, err := Whole(rulesLevelKey, "The rules level").AtLeast(0).Parse(textOf(root.Take(rulesLevelKey)))
	return level.Int(), err
}
