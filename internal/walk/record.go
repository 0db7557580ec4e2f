package walk

import (
	"bytes"
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"

	"muster/sheets"
	"muster/sheets/session"
)

// This is the only file that asks the program what it has, and it is run only in a copy of the first release.

// Record is Run for the first release: it also writes the vocabulary, and the
// sheets if there are none. Those are otherwise kept, since their ids are random.
func Record(games sheets.Games, game *sheets.Game, folder string, visit func(Step)) (neverSucceeded []string, err error) {
	w := newWalker(games, game, visit)
	w.old, err = ReadSheets(games, folder)
	if errors.Is(err, fs.ErrNotExist) {
		if err := os.WriteFile(filepath.Join(folder, sheetsFile), w.makeSheets(), 0o644); err != nil {
			return nil, err
		}
		w.old, err = ReadSheets(games, folder)
	}
	if err != nil {
		return nil, err
	}
	for _, doc := range slices.Concat(w.old[Blank], w.old[Sample], w.old[Random]) {
		w.words.learnSheet(doc)
	}
	w.words.learnGame(game, w.old[Sample][0])
	w.words.learnSession(w.old[BlankSession][0])
	w.learnsFacts = true
	neverSucceeded = w.walk()
	return neverSucceeded, w.words.write(filepath.Join(folder, vocabularyFile))
}

// portrait is most of a sample's file, and no rule reads it.
var portrait = regexp.MustCompile(`,"portrait":"[^"]*"`)

func (w *walker) makeSheets() []byte {
	var file bytes.Buffer
	write := func(what string, docs ...*sheets.Document) {
		for _, doc := range docs {
			line := must(json.Marshal(json.RawMessage(must(doc.Encode()))))
			file.WriteString(what + " " + string(portrait.ReplaceAll(line, nil)) + "\n")
		}
	}
	w.startChapter("sheets")
	write(Blank, w.game.Blank())
	write(Sample, must(w.game.Samples())...)
	for range 1 + w.scaled(2) {
		write(Random, must(w.game.Random(w.newDice(), nil)))
	}
	write(Foe, w.makeFoe(), w.makeFoe())
	write(BlankSession, must(session.New(session.Kind(w.games), sheets.Edit{Key: session.KeyRules, Text: w.game.Key})))
	write(SampleSession, must(session.Sample(w.games, w.game)))
	return file.Bytes()
}

// makeFoe tries arguments until the recipe takes them.
func (w *walker) makeFoe() *sheets.Document {
	for {
		args := sheets.Given{}
		for _, arg := range w.game.Board.Foe.Args {
			args[arg.Key] = w.argText(position{}, termOf(arg))
		}
		foe, err := w.game.NewFoe(sheets.Request{Call: sheets.Call{Args: args}, Dice: w.newDice()})
		if err == nil {
			return foe
		}
	}
}

func (v vocabulary) learnSheet(doc *sheets.Document) {
	for _, cell := range doc.Values().All() {
		if !inRow.MatchString(cell.Key) {
			v.learnCell(sheetCell, cell)
		}
	}
	for _, list := range doc.Lists() {
		v.add(sheetList, term{Key: list.Key})
		for _, column := range list.Columns() {
			// An effect's row is a random id, and "until" is a sentence.
			if list.Key != "effects" || column.Key != "row" && column.Key != "until" {
				v.learnCell(partsOf(sheetList, list.Key), column)
			}
		}
	}
	for _, action := range doc.Actions() {
		v.learnAction(sheetAction, action)
	}
	board := doc.Game().Board
	for _, action := range doc.Facing(doc).Actions() {
		offered := slices.ContainsFunc(board.Dealings, func(button sheets.Button) bool { return button.Action == action.Key })
		if offered || board.Aims(action.Key) {
			v.learnAction(dealing, action)
		}
		if board.Aims(action.Key) {
			v.add(aimed, term{Key: action.Key})
		}
	}
}

var inRow = regexp.MustCompile(`^\w+\.\d+\.`)

// learnCell leaves out derived text, which is wording.
func (v vocabulary) learnCell(group string, cell sheets.Cell) {
	t := termOf(cell.Spec)
	t.Derived, t.Fixed = cell.Derived, !cell.Editable()
	if !t.Derived || t.Kind != kindText {
		v.add(group, t)
	}
}

func (v vocabulary) learnAction(group string, action sheets.Action) {
	v.add(group, term{Key: action.Key})
	for _, arg := range action.Args {
		v.add(partsOf(group, action.Key), termOf(arg))
	}
}

func (v vocabulary) learnGame(game *sheets.Game, sample *sheets.Document) {
	for _, calc := range game.Calcs {
		v.learnAction(calculator, calc)
	}
	for _, table := range game.RollTables() {
		v.add(rollTable, term{Key: table.Key})
	}
	for _, c := range game.Catalogs {
		v.learnCatalog(c, sample)
	}
	v.add(gauge, term{Key: game.Board.Gauges[0].Now})
	for _, action := range game.Fight.Spending {
		v.add(spending, term{Key: action})
	}
	for _, button := range game.Board.Turn.Buttons {
		v.add(turnButton, term{Key: button.Action})
	}
	for _, button := range game.Board.Everyone {
		v.add(everyoneButton, term{Key: button.Action})
	}
}

// learnCatalog keeps one entry, as the model of a table's own.
func (v vocabulary) learnCatalog(c sheets.Catalog, sample *sheets.Document) {
	var model sheets.Given
	if len(c.Standard) > 0 {
		model = c.Standard[0]
	} else if list, err := sample.List(c.List); err == nil && list.Len() > 0 {
		model = c.EntryAt(sample, 0)
	}
	v.add(catalog, term{Key: c.Key, List: c.List})
	for _, column := range c.Columns {
		if model[column.Key] != "" {
			v.add(partsOf(catalog, c.Key), term{Key: column.Key, Text: model[column.Key]})
		}
	}
}

func (v vocabulary) learnSession(doc *sheets.Document) {
	for _, action := range doc.Actions() {
		v.learnAction(sessionAction, action)
	}
	s := must(session.Open(doc, session.Shelf{}))
	for _, cell := range s.Settings() {
		v.learnCell(setting, cell)
	}
	if len(s.Rules().Fight.Situations) > 0 {
		v.learnCell(setting, s.Own(session.KeySituation))
	}
}

var kindNames = map[sheets.Kind]string{
	sheets.KindText: kindText, sheets.KindLongText: kindText, sheets.KindWhole: kindWhole, sheets.KindDecimal: kindDecimal,
	sheets.KindFlag: kindFlag, sheets.KindChoice: kindChoice, sheets.KindWords: kindWords, sheets.KindDice: kindDice,
	sheets.KindRow: kindRow, sheets.KindNumberKey: kindKey,
}

func termOf(spec sheets.Spec) term {
	t := term{
		Key: spec.Key, Kind: kindNames[spec.Kind], Needed: spec.Required && spec.Default == "",
		Signed: spec.Signed, Sides: spec.Sides, UsesValues: spec.UsesValues, List: spec.List, Options: spec.OptionKeys(),
	}
	if spec.Min.Known {
		t.Min = &spec.Min.N
	}
	if spec.Max.Known {
		t.Max = &spec.Max.N
	}
	return t
}
