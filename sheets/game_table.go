package sheets

import (
	"regexp"
	"strconv"
	"strings"

	"muster/rules/dice"
)

// diceInText matches dice that stand as a word of their own: "2d6", "d4+1" or "2d6x10". A capital D needs a count, since "D7" is a name.
var diceInText = regexp.MustCompile(`\b(?:[1-9]\d*[dD]|d)[1-9]\d*(?:[+-]\d+|[x×*]\d+)?\b`)

// sayDraw tells of a roll on a table, and rolls any dice in its item: "2d6 VC" is then "7 VC".
func (p *Play) sayDraw(draw dice.Draw) error {
	item, workings, end := "", "", 0
	for _, place := range diceInText.FindAllStringIndex(draw.Item, -1) {
		expr, err := dice.Parse(draw.Item[place[0]:place[1]])
		if err != nil {
			continue // past what can be rolled, so it stays as it is written
		}
		rolled, err := p.Dice.Roll(expr, draw.Item)
		if err != nil {
			return err
		}
		item += draw.Item[end:place[0]] + strconv.Itoa(rolled.Total)
		workings += " " + FullStop(rolled.Text)
		end = place[1]
	}
	draw.Item = item + draw.Item[end:]
	p.Say("%s.", Spoken(draw.String()))
	if workings != "" {
		p.Say("%s", strings.TrimSpace(workings))
	}
	p.Report("item", TextValue(draw.Item))
	return nil
}
