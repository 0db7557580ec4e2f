package export_test

import (
	"bytes"
	"math"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"

	"muster/export"
	"muster/internal/check"
	"muster/internal/sheetstest"
	"muster/rules/dice"
	"muster/sheets"
)

// careers turn a game's first sample into a veteran who has just had a bad day.
var careers = map[string]struct {
	pairs string
	calls []string
}{
	"recon": {
		pairs: `months=26 xp=1840 wounds.damage=31 weapons.1.loaded=7 skills.6.name=Sniping skills.6.target=55 skills.7.name=Swimming
			gear.6.name=Claymore gear.7.name=Poncho gear.8.name="Starlight scope" gear.8.notes="Needs a new battery"`,
	},
	"weirdwars": {
		pairs: `xp=70000 money="$112, 40 francs" weapons.1.loaded=3 gear.5.name=Radio gear.5.weight=60 medals.1.name="Silver Star"
			skills.4.name=Jump skills.5.name=Listen skills.6.name="Knowledge (occult)" skills.6.ranks=4
			feats.5.name=Dodge feats.6.name=Toughness
			spells.1.name="Cure light wounds" spells.1.dice=1d8+5 spells.1.heals=true spells.1.drain=1d6 wounds.damage=17 clobbered=true`,
		calls: []string{"level_up class=Grunt", "level_up class=Medic", "level_up class=Medic", "level_up class=Medic"},
	},
	"be67": {
		pairs: `xp=150000 money=$340 weapons.1.loaded=0 wounds.hp=9 wounds.torso=6 funk_spent=3 slots.1=2 slots.2=1
			spells.1.name=Sleep spells.1.prepared=2 spells.1.used=1 spells.2.name=Web spells.2.level=2 spells.2.prepared=1`,
		calls: []string{"level_up", "level_up", "level_up", "level_up"},
	},
	"mwwg": {
		pairs: `budget=120 money=$12 wounds.lethal=3 stunned=true weapons.1.loaded=1 skills.4.name=Dodge skills.4.level=2
			traits.2.name=Fairness`,
	},
}

func veteran(t *testing.T, game *sheets.Game) *sheets.Document {
	t.Helper()
	docs, err := game.Samples()
	check.OK(t, err)
	career := careers[game.Key]
	doc := sheetstest.With(t, docs[0]).Set(career.pairs + " counters.1.name=Luck counters.1.max=3").Doc
	for _, line := range append(career.calls, "add_condition name=Soaked rounds=3") {
		doc, _, err = doc.Do(sheets.Request{Call: sheetstest.Call(line), Dice: dice.NewRoller(dice.Seeded(1))})
		check.OK(t, err)
	}
	return doc
}

func printedText(t *testing.T, options export.Options, doc *sheets.Document) string {
	t.Helper()
	return readBack(t, render(t, "a.pdf", options, doc)).text()
}

func lacks(t *testing.T, text string, phrases ...string) {
	t.Helper()
	for _, phrase := range phrases {
		if strings.Contains(text, phrase) {
			t.Errorf("%q is printed in: %s", phrase, text)
		}
	}
}

func TestAVeteranFitsOneSheetWithAllThatHeHas(t *testing.T) {
	words := map[string][]string{
		"recon":     {"$40 in scrip", "Needs a new battery", "Snakes"},
		"weirdwars": {"$112, 40 francs", "Toughness", "Cure light wounds", "Silver Star", "LEVELS"},
		"be67":      {"$340", "Sleep", "Level 2 slots", "LEVELS"},
		"mwwg":      {"$12", "Fairness"},
	}
	for _, game := range rolePlaying(t) {
		for _, paper := range []export.Paper{export.A4, export.Letter} {
			text := printedText(t, export.Options{Paper: paper}, veteran(t, game))
			check.Text(t, text, append(words[game.Key], "Soaked: 3 rounds left", "Luck")...)
			lacks(t, text, "Page 3 of", "DETAILS")
		}
	}
}

func TestClassLevelAndXPAreAtTheHead(t *testing.T) {
	const headHeight = 115 // points
	for key, want := range map[string][]string{
		"recon":     {"Corporal", "Point", "1840"},
		"weirdwars": {"Grunt 7, Medic 3", "Level", "10", "70000"},
		"be67":      {"Fighter", "Level", "8", "150000"},
		"mwwg":      {"Macho Woman", "Budget", "120"},
	} {
		var head []string
		for _, w := range readBack(t, render(t, "a.pdf", export.Options{}, veteran(t, sheetstest.Game(t, key)))).Pages[0].Words {
			if w.Bottom < headHeight {
				head = append(head, w.Text)
			}
		}
		check.Text(t, strings.Join(head, " "), want...)
	}
}

func TestRareFieldsArePrintedOnlyForThoseWhoHaveThem(t *testing.T) {
	soldier := sheetstest.New(t, "weirdwars", "str=12")
	lacks(t, printedText(t, export.Options{}, soldier.Doc), "flamethrower", "FLAMETHROWER", "Silver", "Living", "Sidecar")
	soldier.Set("flamethrower.carried=true creature=undead dr=5")
	check.Text(t, printedText(t, export.Options{}, soldier.Doc), "FLAMETHROWER", "Fuel", "Undead", "Damage reduction")
}

func TestARowThatWasNeverFilledInIsNotPrinted(t *testing.T) {
	doc := sheetstest.New(t, "weirdwars", `skills.1.name="" skills.2.ranks=7`).Doc
	for _, text := range []string{
		printedText(t, export.Options{}, doc),
		printedText(t, export.Options{Cards: true}, doc),
		string(render(t, "a.md", export.Options{}, doc).Data),
	} {
		if strings.Count(text, "Unnamed skill") != 1 || strings.Contains(text, "0 0 Yes") {
			t.Errorf("only the skill with ranks should be in: %s", text)
		}
	}
}

// Strength 10 carries 100 lb at most, so 50 lb is a medium load: −3 to Climb, and nothing to Spot.
func TestASkillSaysWhatItsLoadCostsIt(t *testing.T) {
	doc := sheetstest.New(t, "weirdwars", "str=10 wis=10 gear.1.name=Radio gear.1.weight=50 skills.1.name=Climb skills.2.name=Spot").Doc
	if text := printedText(t, export.Options{}, doc); strings.Count(text, "load –3") != 1 {
		t.Errorf("one skill should have the penalty in: %s", text)
	}
}

// Dexterity 12 and two levels of the skill hit on 14, a number that is nowhere else in the gun's row.
func TestAGunHasItsNumberToHit(t *testing.T) {
	doc := sheetstest.New(t, "mwwg", `dex=12 skills.1.name="Shoot Little Guns" skills.1.level=2`).Do("equip item=Six-Shooter").Doc
	page := readBack(t, render(t, "a.pdf", export.Options{}, doc)).Pages[0]
	gun := page.Words[slices.IndexFunc(page.Words, func(w word) bool { return w.Text == "Six-Shooter" })]
	if !slices.ContainsFunc(page.Words, func(w word) bool { return w.Text == "14" && math.Abs(w.Top-gun.Top) < 2 }) {
		t.Error("the gun's row has no 14")
	}
}

func TestABlankRECONSheetHasEveryMoraleNumber(t *testing.T) {
	game := sheetstest.Game(t, "recon")
	file, err := export.Blank(game, export.Options{})
	check.OK(t, err)
	out, err := exec.Command("pdftotext", "-layout", readBack(t, file).path, "-").Output()
	check.OK(t, err)
	const events = 31
	withSevenColumns := regexp.MustCompile(`(?m)^ *[A-Z].*?( +([+–]\d+|0|GM)){7}`)
	if got := len(withSevenColumns.FindAll(out, -1)); got != events {
		t.Errorf("%d events have a number for each alignment, want %d, in:\n%s", got, events, out)
	}
}

func TestARestedCharacterIsPrintedWholeAndAttachedAsHeIs(t *testing.T) {
	for _, game := range rolePlaying(t) {
		doc := veteran(t, game)
		check.Text(t, printedText(t, export.Options{}, doc), "damage –", "Soaked")
		pdf := readBack(t, render(t, "a.pdf", export.Options{Rested: true}, doc))
		check.Text(t, pdf.text(), "Rested")
		lacks(t, pdf.text(), "damage –", "Soaked")
		lacks(t, printedText(t, export.Options{Rested: true, Cards: true}, doc), "Wounded")
		attached, err := export.ReadSheets(sheetstest.Games(t), pdf.path)
		if err != nil || !attached[0].Equal(doc) {
			t.Errorf("%s: the attached sheet is not the true one (%v)", game.Key, err)
		}
	}
}

func TestRestGivesBackWhatAFightCost(t *testing.T) {
	const counters = " counters.1.max=3 counters.1.now=0 counters.1.resets=day counters.2.max=9 counters.2.now=4"
	const gun = " weapons.1.magazine=8 weapons.1.loaded=1 weapons.1.reserve=5"
	for key, c := range map[string]struct{ spent, rested string }{
		"recon":     {"st=80 wounds.damage=60 wounds.bleeding=true" + gun, "st_now=80"},
		"weirdwars": {"hp=20 wounds.damage=9 subdual=4 stunned=true" + gun, "hp_now=20 subdual=0 stunned=false"},
		"be67":      {"hp=9 wounds.hp=4 wounds.torso=2 spells.1.used=2" + gun, "hp_now=9 wounds.torso=0 spells.1.used=0"},
		"mwwg":      {"health=8 wounds.lethal=3 weapons.1.clip=8 weapons.1.loaded=1 weapons.1.reserve=5", "health_now=8"},
	} {
		spent := sheetstest.New(t, key, c.spent+counters)
		sheetstest.With(t, spent.Doc.Rested()).
			Want(c.rested).
			Want("status=fit weapons.1.loaded=8 weapons.1.reserve=5 counters.1.now=3 counters.2.now=4")
		spent.Want("weapons.1.loaded=1 counters.1.now=0")
	}
	maimed := sheetstest.New(t, "be67", "hp=30 limbs.left_arm.now=0").Doc
	sheetstest.With(t, maimed.Rested()).Want("limbs.left_arm.now=0 status=maimed")
}

func TestARestedUnitIsRepaired(t *testing.T) {
	for key, damage := range map[string]string{
		"robotech": "wounds.sdc=5 parts.1.damage=30",
		"fwc":      "wounds.hits=2 weapons.1.destroyed=true",
		"hoth":     "wounds.figures=1",
		"heroica":  "wounds.damage=2",
	} {
		docs, err := sheetstest.Game(t, key).Samples()
		check.OK(t, err)
		if !sheetstest.With(t, docs[0]).Set(damage).Doc.Rested().Equal(docs[0]) {
			t.Errorf("a rested %s unit keeps some of %s", key, damage)
		}
	}
}

func TestAGameWithNoPaperOfItsOwnFollowsTheWindow(t *testing.T) {
	game := *sheetstest.Game(t, "recon")
	game.Layout.Paper = nil
	doc := sheetstest.Of(t, &game, "rank=Major xp=777 skills.1.name=Tracking notes=Limps").Doc
	check.Text(t, printedText(t, export.Options{}, doc), "Major", "EXPERIENCE", "777", "Tracking", "Limps", "WOUNDS")
}

// A band of each column near the foot of every page must have ink in it.
func TestNoPageEndsInBlankPaper(t *testing.T) {
	for _, game := range rolePlaying(t) {
		pdf := readBack(t, render(t, "a.pdf", export.Options{Paper: export.A4}, sheetstest.Of(t, game, "name=Kim").Doc, veteran(t, game)))
		for _, left := range []string{"60", "480"} {
			out, err := exec.Command("pdftoppm", "-gray", "-r", "72", "-x", left, "-y", "750", "-W", "40", "-H", "46", pdf.path).Output()
			check.OK(t, err)
			if bytes.Contains(out, bytes.Repeat([]byte{0xff}, 40*46)) {
				t.Errorf("%s has a page with nothing at its foot, %s points from the left", game.Key, left)
			}
		}
	}
}

func TestASessionHasItsNotesAndForTheGMItsFoes(t *testing.T) {
	sample := sampleSession(t, sheetstest.Game(t, "weirdwars"))
	doc, err := sample.Doc().Set(sheetstest.Edits(`notes="Hold the bridge" gm_notes="The mayor lies"`)...)
	check.OK(t, err)
	table := openSession(t, doc)
	foe := table.On(sheets.Foes)[0]
	secrets := []string{"The mayor lies", "FOES", foe.Name(), foe.Sheet.StatBlock().Attacks[0].Name}
	read := func(options export.Options) string {
		file, err := export.Session("a.pdf", table, nil, options)
		check.OK(t, err)
		return readBack(t, file).text()
	}
	check.Text(t, read(export.Options{GMNotes: true}), append(secrets, "Hold the bridge")...)
	public := read(export.Options{})
	check.Text(t, public, "Hold the bridge")
	lacks(t, public, secrets...)
}
