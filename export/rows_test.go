package export_test

import (
	"strings"
	"testing"

	"muster/export"
	"muster/internal/check"
	"muster/internal/sheetstest"
)

func TestAWholeCharacterIsPrintedButForItsJournal(t *testing.T) {
	for _, game := range rolePlaying(t) {
		doc := sheetstest.Of(t, game, `name=Kim money="12 dollars" background="Raised by wolves"
			gear.1.name=Sack gear.1.page="RB 42" gear.2.name=Idol gear.2.in=Sack gear.2.modifiers=attack+1 gear.2.notes=Cursed
			counters.1.name=Luck counters.1.max=3 journal.1.title=Monday journal.1.text="It rained."`).Doc
		for name, read := range map[string]func(export.File) string{
			"a.pdf": func(file export.File) string { return readBack(t, file).text() },
			"a.md":  func(file export.File) string { return strings.ReplaceAll(string(file.Data), `\`, "") },
		} {
			text := read(render(t, name, export.Options{}, doc))
			check.Text(t, text, "12 dollars", "Raised by wolves", "(RB 42)", "Idol", "+1", "Cursed", "Luck")
			if strings.Contains(text, "It rained") || strings.Contains(text, "Languages") {
				t.Errorf("%s's %s has the journal, or a blank that is optional", game.Key, name)
			}
			check.Text(t, read(render(t, name, export.Options{Journal: true}, doc)), "Monday", "It rained.")
		}
		check.Text(t, readBack(t, render(t, "a.pdf", export.Options{Cards: true}, doc)).text(), "Luck: 3 of 3")
	}
}
