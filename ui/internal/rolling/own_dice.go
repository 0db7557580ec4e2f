package rolling

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"muster/rules/dice"
	"muster/sheets"
	"muster/ui/widgets"
)

// More dice than this are typed on one line, rather than a box each.
const mostDiceBoxes = 12

// askForDice asks a player who rolls real dice what they show.
func (r *Roller) askForDice(a Attempt, throw dice.Throw) {
	boxes := diceBoxes(throw)
	answer := func(rollRest bool) func(sheets.Given) error {
		return func(given sheets.Given) error {
			var rest dice.Source
			if rollRest {
				rest = r.env.Dice
			}
			faces, err := readDice(throw, boxes, given, rest)
			if err != nil {
				return err
			}
			next := a
			next.faces = slices.Concat(a.faces, faces)
			next.ComputerRolls = rollRest
			return r.Try(next)
		}
	}
	r.env.Stage.Ask(widgets.Anchor{}, widgets.Prompt{
		Title:   "Roll " + notation(throw.Sides),
		Message: throw.Purpose,
		Ask:     boxes,
		Compact: len(boxes) == len(throw.Sides),
		Answers: []widgets.Answer{{Label: "Use my roll", Do: answer(false)}, {Label: "Roll the rest", Do: answer(true)}},
	})
}

func diceBoxes(throw dice.Throw) []sheets.Spec {
	if len(throw.Sides) > mostDiceBoxes {
		return []sheets.Spec{sheets.Text("0", "Each die, with spaces between").Needed()}
	}
	boxes := make([]sheets.Spec, len(throw.Sides))
	for i, sides := range throw.Sides {
		boxes[i] = sheets.Text(strconv.Itoa(i), "d"+strconv.Itoa(sides)).Needed()
	}
	return boxes
}

// readDice returns a face for each die. Those not typed come from rest, if there is one.
func readDice(throw dice.Throw, boxes []sheets.Spec, given sheets.Given, rest dice.Source) ([]int, error) {
	var faces []int
	each := len(throw.Sides) / len(boxes)
	for i, box := range boxes {
		typed, err := dice.ParseFaces(given[box.Key])
		switch {
		case err != nil:
			return nil, err
		case len(typed) > each || len(typed) < each && rest == nil:
			return nil, fmt.Errorf("type one number for each die, %d in all", len(throw.Sides))
		}
		source := dice.Typed{Left: typed, Rest: rest}
		part, err := source.Faces(dice.Throw{Purpose: throw.Purpose, Sides: throw.Sides[i*each : (i+1)*each]})
		if err != nil {
			return nil, err
		}
		faces = append(faces, part...)
	}
	return faces, nil
}

// notation writes dice as "3d100 and d10".
func notation(sides []int) string {
	var groups []string
	for len(sides) > 0 {
		count := 1
		for count < len(sides) && sides[count] == sides[0] {
			count++
		}
		group := "d" + strconv.Itoa(sides[0])
		if count > 1 {
			group = strconv.Itoa(count) + group
		}
		groups, sides = append(groups, group), sides[count:]
	}
	return strings.Join(groups, " and ")
}
