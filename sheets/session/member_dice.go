package session

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"muster/rules/dice"
	"muster/sheets"
)

// memberDice are the table's dice, thrown in one member's name.
type memberDice struct {
	roller *dice.Roller
	actor  *Member
	// targets throw their own saves. They are known only if there is somebody to ask for dice.
	targets []*Member
	failed  bool
}

func (d *memberDice) Total() (int, bool) { return d.roller.Total() }

func (d *memberDice) Faces(throw dice.Throw) ([]int, error) {
	thrower := d.targetNamedIn(throw.Purpose)
	if thrower == nil {
		thrower = d.actor
		throw.Purpose = thrower.Name() + ": " + throw.Purpose
	}
	throw.Who, throw.Party = thrower.Name(), thrower.Side() == sheets.Party
	faces, err := d.roller.Throw(throw)
	d.failed = err != nil
	return faces, err
}

// targetNamedIn finds whose dice they are, if not the actor's. A rule says so by starting
// their purpose with the target's name, as in "Sapper 2: Reflex" or "Sapper 2's save".
func (d *memberDice) targetNamedIn(purpose string) (found *Member) {
	for _, target := range d.targets {
		rest, starts := strings.CutPrefix(purpose, target.Name())
		next, _ := utf8.DecodeRuneInString(rest)
		if starts && !unicode.IsLetter(next) && !unicode.IsDigit(next) && (found == nil || len(target.Name()) > len(found.Name())) {
			found = target
		}
	}
	return found
}
