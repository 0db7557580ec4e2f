package brawl

import (
	"bytes"
	"os"
	"testing"

	"muster/docs"
	"muster/internal/check"
	"muster/internal/sheetstest"
	"muster/sheets"
	"muster/sheets/session"
)

func TestTheManualShowsThisPackageAsItIs(t *testing.T) {
	page, err := docs.Pages.ReadFile("adding-a-game.md")
	check.OK(t, err)
	for _, name := range []string{"brawler.go", "rules.go", "game.go", "brawl_test.go"} {
		source, err := os.ReadFile(name)
		check.OK(t, err)
		if !bytes.Contains(page, []byte("```go\n"+string(source)+"```\n")) {
			t.Errorf("docs/adding-a-game.md does not show %s as it is", name)
		}
	}
}

func TestAPropAndAnEffectAreBothInTheWorking(t *testing.T) {
	game, err := Game()
	check.OK(t, err)
	olaf := sheetstest.Of(t, game, "brawn=7 props.1.name=Stool props.1.bonus=2")
	olaf.Do("add_effect name=Ale key=swing amount=-1 rounds=2")
	check.Text(t, olaf.Doc.Values().Get("swing").Working, "Swing +4 = Brawn 7 / 2, Ale −1, Stool +2")
	olaf.Do("turn").Want("swing=4")
	olaf.Do("turn").Want("swing=5")
	olaf.Do("remove_row list=props row=Stool").Want("swing=3")
}

func TestAnEffectOnARowChangesTheModifierThatItGives(t *testing.T) {
	game, err := Game()
	check.OK(t, err)
	olaf := sheetstest.Of(t, game, "brawn=7 props.1.name=Stool props.1.bonus=2")
	olaf.Do("add_effect name=Cracked key=props.1.bonus amount=-1").Want("swing=4")
	olaf.Do("punch", 3, 1).Want("result.hit=true")
}

func TestATableIsNotFlippedOnNobody(t *testing.T) {
	game, err := Game()
	check.OK(t, err)
	_, _, err = sheetstest.Of(t, game, "brawn=7").Doc.Do(sheetstest.Request("flip_table"))
	check.Error(t, err, "flip_table needs a target")
}

func TestATableIsFlippedOnSeveralInTheOrderNamed(t *testing.T) {
	game, err := Game()
	check.OK(t, err)
	doc, err := session.New(session.Kind(sheets.Games{game}), sheets.Edit{Key: session.KeyRules, Text: game.Key})
	check.OK(t, err)
	table, err := session.Open(doc, session.Shelf{})
	check.OK(t, err)
	play := func(line string, faces ...int) {
		event, err := table.Do(sheetstest.Request(line, faces...))
		check.OK(t, err)
		table, err = table.Reopen(event.Changes[0].After, session.Shelf{})
		check.OK(t, err)
	}
	play("add side=foes count=3 brawn=2 stamina=10")
	play("round")
	play("act who=1 action=flip_table on=3,2", 6, 3)
	for i, want := range []int{10, 8, 5} {
		if got := table.Members()[i].Sheet.Number("stamina").Int(); got != want {
			t.Errorf("foe %d has Stamina %d, want %d", i+1, got, want)
		}
	}
}
