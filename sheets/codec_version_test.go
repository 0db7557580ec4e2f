package sheets_test

import (
	"testing"

	"muster/internal/check"
	"muster/internal/sheetstest"
	"muster/sheets"
	"muster/sheets/session"
)

// A mule is of a game that has gained a field since its first release, and a rule.
type mule struct {
	sheets.Gathering
	dropped bool
}

func (m *mule) Copy() sheets.Character { return new(*m) }
func (m *mule) Lists() []sheets.List   { return nil }
func (m *mule) Warnings() []string     { return nil }
func (m *mule) Summary() string        { return "" }

func (m *mule) Fields() []sheets.Field {
	return []sheets.Field{sheets.Flag("dropped", "Dropped").At(&m.dropped).SinceVersion(3)}
}

func (m *mule) Derived() []sheets.Cell {
	return []sheets.Cell{m.Sum(sheets.Whole("level", "Rules level"), sheets.Mod("level", m.RulesLevel()))}
}

func mules(rulesLevel, formatVersion int) sheets.Games {
	return sheets.Games{{
		Key:           "mule",
		RoundSeconds:  6,
		RulesLevel:    rulesLevel,
		FormatVersion: formatVersion,
		New:           func() sheets.Character { return &mule{} },
	}}
}

func TestASheetHasTheEarliestVersionThatWouldNotMisreadIt(t *testing.T) {
	older, newer := mules(0, 2), mules(0, 3)
	sheet := sheetstest.Of(t, newer[0], "")
	_, err := older.Decode([]byte(encode(t, sheet.Doc)))
	check.OK(t, err)

	saved := []byte(encode(t, sheet.Set("dropped=true").Doc))
	_, err = older.Decode(saved)
	check.Error(t, err, "newer Muster, in format version 3")
	sheet.Doc, err = newer.Decode(saved)
	check.OK(t, err)
	sheet.Want("dropped=true")
}

func TestASessionHasTheVersionOfItsFoes(t *testing.T) {
	games := mules(0, 3)
	foe := sheetstest.Of(t, games[0], "dropped=true").Doc
	doc, err := session.New(session.Kind(games), sheets.Edit{Key: "rules", Text: "mule"})
	check.OK(t, err)
	table, err := session.Open(doc, session.Shelf{Find: func(string) (*sheets.Document, error) { return foe, nil }})
	check.OK(t, err)
	event, err := table.Do(sheetstest.Request("add side=foes file=any"))
	check.OK(t, err)
	check.Text(t, encode(t, event.Changes[0].After), "\"version\": 3,\n  \"game\": \"session\"")
}

func TestASheetKeepsTheRulesLevelThatItWasMadeAt(t *testing.T) {
	newer := mules(1, 1)
	for want, made := range map[string]sheets.Games{"level=0": mules(0, 1), "level=1": newer} {
		sheet := sheetstest.Of(t, made[0], "")
		var err error
		sheet.Doc, err = newer.Decode([]byte(encode(t, sheet.Doc)))
		check.OK(t, err)
		sheet.Set("name=Jenny").Want(want)
	}
}
