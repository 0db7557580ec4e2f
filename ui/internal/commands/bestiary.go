package commands

import (
	"muster/sheets"
	"muster/sheets/book"
	"muster/ui/widgets"
)

var foeNameArg = sheets.Text(sheets.KeyName, "Name in the bestiary").Needed()

// hitDiceArg goes by the game's own word for what damage comes off, such as Strength.
func hitDiceArg(game *sheets.Game) sheets.Spec {
	health := "Hit points"
	if gauges := game.Board.Gauges; len(gauges) > 0 {
		health = sheets.NameOr(gauges[0].Label, health)
	}
	return sheets.Dice("hit_dice", health+" as dice")
}

// SaveFoe asks what to call a sheet in the bestiary, and puts it in the library's book.
func (c *Commands) SaveFoe(doc *sheets.Document) {
	foeHitDiceArg := hitDiceArg(doc.Game())
	start := sheets.Given{foeNameArg.Key: doc.BeastName()}
	if known, err := doc.Game().FindBeast(doc.BeastName()); err == nil {
		start[foeHitDiceArg.Key] = known.HitDice
	}
	onSave := func(given sheets.Given) error {
		beast, err := doc.AsBeast(given[foeNameArg.Key])
		if err != nil {
			return err
		}
		beast.HitDice = given[foeHitDiceArg.Key]
		return c.putInBook(book.Bestiary(doc.Game()), book.Entry{Given: beast.Entry()})
	}
	c.env.Stage.Ask(widgets.Anchor{}, widgets.Prompt{
		Title: "Save to the bestiary",
		Message: "It goes in your book without any wounds or conditions, and takes the place of a foe with the same name. " +
			"Give dice only if you may want to roll them for each copy.",
		Ask:     []sheets.Spec{foeNameArg, foeHitDiceArg},
		Start:   start,
		Width:   560,
		Answers: []widgets.Answer{{Label: "Save the foe", Do: onSave}},
	})
}
