package merge_test

import (
	"slices"
	"strings"
	"testing"

	"muster/internal/check"
	"muster/internal/merge"
	"muster/internal/sheetstest"
	"muster/sheets"
	"muster/sheets/session"
)

// parted returns a sheet, and two copies to change.
func parted(t *testing.T) (base *sheets.Document, mine, theirs *sheetstest.Sheet) {
	sheet := sheetstest.New(t, "recon", "name=Kim st=80 mo=49 gm_notes=Secret skills.1.name=Climb skills.2.name=Swim")
	return sheet.Doc, new(*sheet), new(*sheet)
}

func wantListed(t *testing.T, differences []sheets.Difference, want ...string) {
	t.Helper()
	var got []string
	for _, diff := range differences {
		got = append(got, diff.Label+" "+diff.Mine+">"+diff.Theirs)
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestChangesToDifferentValuesCombine(t *testing.T) {
	base, mine, theirs := parted(t)
	mine.Do("damage amount=10").Set("xp=300 weapons.1.name=M16 skills.2.grades=2")
	theirs.Set("st=85 skills.2.target=50 skills.3.name=Track").Do("remove_row list=skills row=Climb")
	m, err := merge.Of(base, mine.Doc, theirs.Doc)
	check.OK(t, err)
	wantListed(t, m.By(sheets.Theirs), "Strength 80>85", "Skill Climb>", "Swim: target >50", "Skill >Track")

	mine.Doc, err = m.Prefer(sheets.Both)
	check.OK(t, err)
	mine.Want("st_now=75 xp=300 weapons.1.name=M16 skills.1.name=Swim skills.1.target=50 skills.1.grades=2 skills.2.name=Track")
}

func TestOnlyAChangeToTheSameValueIsAConflict(t *testing.T) {
	base, mine, theirs := parted(t)
	mine.Set("st=70 al=60 skills.1.target=40")
	theirs.Set("st=90 al=60 ag=55").Do("remove_row list=skills row=Climb")
	m, err := merge.Of(base, mine.Doc, theirs.Doc)
	check.OK(t, err)
	wantListed(t, m.Conflicts(), "Strength 70>90", "Skill Climb>")
	_, err = m.Prefer(sheets.Both)
	check.Error(t, err, "both copies of Kim have changed 2 values")

	for side, want := range map[sheets.Changer]string{
		sheets.Mine:   "st=70 al=60 ag=55 skills.1.target=40",
		sheets.Theirs: "st=90 al=60 ag=55 skills.1.name=Swim",
	} {
		mine.Doc, err = m.Prefer(side)
		check.OK(t, err)
		mine.Want(want)
	}
}

func TestWithNoBaseEveryDifferenceIsAConflict(t *testing.T) {
	_, mine, theirs := parted(t)
	m, err := merge.Of(nil, mine.Doc, theirs.Set("st=90 skills.3.name=Track").Doc)
	check.OK(t, err)
	wantListed(t, m.Conflicts(), "Strength 80>90", "Skill >Track")
}

func TestAPlayersCopyNeitherClearsNorReplacesTheGMsNotes(t *testing.T) {
	base, mine, theirs := parted(t)
	theirs.Doc = theirs.Doc.ForPlayer()
	for _, base := range []*sheets.Document{base, nil} {
		m, err := merge.OfCopy(base, mine.Doc, theirs.Doc)
		check.OK(t, err)
		wantListed(t, m.Differences)
	}
	m, err := merge.OfCopy(base, mine.Doc, theirs.Set("gm_notes=Hello").Doc)
	check.OK(t, err)
	wantListed(t, m.Conflicts(), "GM's notes Secret>Hello")
}

func TestUnknownFieldsTheOrderOfRowsAndPortraitsAreMergedToo(t *testing.T) {
	const start = `{"format": "muster", "version": 1, "game": "recon", "id": "kim", `
	decode := func(rest string) *sheets.Document {
		doc, err := sheetstest.Games(t).Decode([]byte(start + rest))
		check.OK(t, err)
		return doc
	}
	base := decode(`"scar": 1, "skills": [{"id": "a"}, {"id": "b", "suggested": ["target"]}]}`)
	mine := decode(`"scar": 1, "pet": "dog", "skills": [{"id": "a"}, {"id": "b", "suggested": ["target"]}, {"id": "c"}]}`)
	theirs := decode(`"scar": 2, "skills": [{"id": "b"}, {"id": "a", "teacher": "Bao"}], "portrait": "AAAA"}`)
	want := decode(`"scar": 2, "pet": "dog", "skills": [{"id": "b"}, {"id": "a", "teacher": "Bao"}, {"id": "c"}], "portrait": "AAAA"}`)
	m, err := merge.Of(base, mine, theirs)
	check.OK(t, err)
	got, err := m.Prefer(sheets.Both)
	check.OK(t, err)
	wantListed(t, got.Compare(nil, want))
}

func TestASessionsFoesAreMergedAndStrippedOfNotes(t *testing.T) {
	base, err := session.Sample(sheetstest.Games(t), sheetstest.Game(t, "recon"))
	check.OK(t, err)
	change := func(pairs string) *sheets.Document {
		table, err := session.Open(base, session.Shelf{Get: func(string) *sheets.Document { return nil }})
		check.OK(t, err)
		event, err := table.Set(sheetstest.Edits(pairs)...)
		check.OK(t, err)
		return event.Changes[0].After
	}
	m, err := merge.Of(base, change("members.6.st=11 members.6.gm_notes=Secret"), change("members.6.al=22"))
	check.OK(t, err)
	got, err := m.Prefer(sheets.Both)
	check.OK(t, err)
	wantListed(t, got.Compare(nil, change("members.6.st=11 members.6.al=22 members.6.gm_notes=Secret")))

	data, err := got.ForPlayer().Encode()
	check.OK(t, err)
	if strings.Contains(string(data), "Secret") {
		t.Error("a player's copy has the GM's notes on a foe")
	}
}

func TestAChangeIsReplayedOnlyOnValuesThatHaveNotMoved(t *testing.T) {
	base, mine, theirs := parted(t)
	mine.Do("damage amount=5")
	replayed, err := merge.Replay(base, mine.Doc, theirs.Set("unit=Recon").Doc)
	check.OK(t, err)
	wantListed(t, mine.Doc.Compare(nil, replayed), "Unit >Recon")

	_, err = merge.Replay(base, mine.Doc, theirs.Do("damage amount=5").Doc)
	check.Error(t, err, "the same value")
}

func TestWhereAFightStandsIsOneValue(t *testing.T) {
	play := func(doc *sheets.Document, lines ...string) *sheets.Document {
		for _, line := range lines {
			table, err := session.Open(doc, session.Shelf{})
			check.OK(t, err)
			event, err := table.Do(sheetstest.Request(line))
			check.OK(t, err)
			doc = event.Changes[0].After
		}
		return doc
	}
	empty, err := session.New(session.Kind(sheetstest.Games(t)), sheets.Edit{Key: "rules", Text: "mwwg"})
	check.OK(t, err)
	base := play(empty, "add side=foes count=3 dex=9 health=9 macho=9", "round")
	m, err := merge.Of(base, play(base, "next"), play(base, "next", "next", "next"))
	check.OK(t, err)
	wantListed(t, m.Conflicts(), "Where the fight stands Round 1, Foe 2's turn>Round 2, Foe 1's turn")
}
