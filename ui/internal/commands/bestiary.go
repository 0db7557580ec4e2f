package commands

import (
	"muster/sheets"
	"muster/sheets/book"
	"muster/ui/widgets"
)

var (
	foeNameArg    = sheets.Text(sheets.KeyName, "Name in the bestiary").Needed()
	foeHitDiceArg = sheets.Dice("hit_dice", "Hit points as dice, to roll for each copy")
)

// SaveFoe asks what to call a sheet in the bestiary, and puts it in the library's book.
func (c *Commands) SaveFoe(doc *sheets.Document) {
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
		Title:   "Save to the bestiary",
		Message: "It goes in your book without any wounds or conditions, and takes the place of a foe with the same name.",
		Ask:     []sheets.Spec{foeNameArg, foeHitDiceArg},
		Start:   start,
		Width:   560,
		Answers: []widgets.Answer{{Label: "Save the foe", Do: onSave}},
	})
}
