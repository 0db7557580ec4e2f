package sheets

import (
	"fmt"
	"image/color"
	"strings"

	"muster/resources"
	"muster/rules/dice"
)

// A Game is everything that Muster knows about one game.
type Game struct {
	Key, Name string
	Blurb     string // a line for the welcome screen
	Noun      string // one character: "soldier"
	Party     string // several: "squad"
	// Accent is the game's color. It must be dark enough for white text.
	Accent       color.NRGBA
	RoundSeconds int
	Statuses     []Option
	// New returns a blank character.
	New    func() Character
	Layout Layout
	Calcs  []Action
	Tables []dice.Table
	// Screen is what the GM looks up, besides Tables.
	Screen []Chart
}

// A Chart is a table to read.
type Chart struct {
	Title    string
	Headings []string
	Rows     [][]string
	Note     string
}

// Games is a list of games.
type Games []*Game

// Find returns the game with the given key or name.
func (games Games) Find(key string) (*Game, error) {
	for _, game := range games {
		if sameName(game.Name, key) {
			return game, nil
		}
	}
	return find(games, func(game *Game) string { return game.Key }, key, "there is no game")
}

// Calc returns one of the game's calculators.
func (g *Game) Calc(key string) (Action, error) {
	return find(g.Calcs, actionKey, key, g.Name+" has no calculator")
}

// Calculate runs a calculator, which needs no sheet.
func (g *Game) Calculate(request Request) (Outcome, error) {
	calc, err := g.Calc(request.Action)
	if err != nil {
		return Outcome{}, err
	}
	return calc.perform(nil, request)
}

// RollTable rolls on the table that the request names as its action.
func (g *Game) RollTable(request Request) (Outcome, error) {
	table, err := find(g.Tables, func(t dice.Table) string { return t.Key }, request.Action, g.Name+" has no table")
	if err != nil {
		return Outcome{}, err
	}
	return Action{Key: table.Key, Label: table.Label, Run: func(p *Play) error {
		draw, err := p.Dice.Draw(table)
		p.Say("%s.", Capitalize(draw.String()))
		p.Report("item", TextValue(draw.Item))
		return err
	}}.perform(nil, request)
}

// Samples returns the game's ready-made characters.
func (g *Game) Samples() ([]*Document, error) {
	files, err := resources.Samples(g.Key)
	if err != nil {
		return nil, err
	}
	samples := make([]*Document, len(files))
	for i, file := range files {
		if samples[i], err = (Games{g}).Decode(file); err != nil {
			return nil, fmt.Errorf("a %s sample cannot be read: %w", g.Name, err)
		}
	}
	return samples, nil
}

// Blank returns a new, empty sheet.
func (g *Game) Blank() *Document {
	doc := &Document{game: g, character: g.New()}
	doc.base().ID = newID(sheetIDLength)
	return doc
}

// Random returns a playable character. What the edits give stays fixed.
func (g *Game) Random(r *dice.Roller, edits []Edit) (*Document, error) {
	blank := g.Blank()
	fixed := map[string]bool{}
	// Fields are set first, to steer the dice. Rows and current values can only
	// be set once there is a character for them to change.
	var steering []Edit
	for _, edit := range edits {
		if field, err := find(blank.fields(), fieldKey, edit.Key, ""); err == nil {
			fixed[field.Key] = true
			steering = append(steering, edit)
		}
	}
	steered, err := blank.Set(steering...)
	if err != nil {
		return nil, err
	}
	rolled, err := steered.change(func(draft *Document) error {
		return draft.character.Randomize(r, func(key string) bool { return fixed[strings.ToLower(key)] })
	})
	if err != nil {
		return nil, err
	}
	return rolled.Set(edits...)
}
