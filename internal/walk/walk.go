package walk

import (
	"errors"
	"fmt"
	"hash/fnv"
	"maps"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"

	"muster/rules/dice"
	"muster/sheets"
	"muster/sheets/session"
)

// A walker is the walk of one game, under way.
type walker struct {
	games       sheets.Games
	kinds       sheets.Games // the games and the session's kind, for reading any file
	game        *sheets.Game
	old         OldSheets
	words       vocabulary
	learnsFacts bool // while recording, since only play shows what an action reports
	corrected   corrections
	visit       func(Step)
	// succeeded has every action that the walk must try, and whether it has worked yet.
	succeeded map[string]bool

	// These start afresh in each chapter.
	chapter string
	random  *rand.Rand
}

func newWalker(games sheets.Games, game *sheets.Game, visit func(Step)) *walker {
	return &walker{
		games: games, kinds: session.AddTo(games), game: game, visit: visit,
		words: vocabulary{}, corrected: correctionsFor(game.Key), succeeded: map[string]bool{},
	}
}

// Run walks through one of the games, whose testdata is in the folder, and calls
// visit with each step. It returns the actions, calculators and tables that
// never succeeded. It leaves house content in the game.
func Run(games sheets.Games, game *sheets.Game, folder string, visit func(Step)) (neverSucceeded []string, err error) {
	w := newWalker(games, game, visit)
	w.old, err = ReadSheets(games, folder)
	if err != nil {
		return nil, err
	}
	w.words, err = readVocabulary(filepath.Join(folder, vocabularyFile))
	if err != nil {
		return nil, err
	}
	return w.walk(), nil
}

func (w *walker) walk() (neverSucceeded []string) {
	for _, group := range []string{sheetAction, dealing, calculator, rollTable} {
		w.expect(group, w.words.keys(group))
	}
	w.expect(sessionAction, w.sessionActions())
	w.walkCalculators()
	w.walkSheets()
	w.walkSessions()
	w.walkScenes()
	w.walkHouseContent()
	for _, name := range slices.Sorted(maps.Keys(w.succeeded)) {
		if !w.succeeded[name] {
			neverSucceeded = append(neverSucceeded, name)
		}
	}
	return neverSucceeded
}

// startChapter seeds the choices from the name, so that a difference in one chapter does not spread to the next.
func (w *walker) startChapter(name string) {
	seed := fnv.New64a()
	seed.Write([]byte(w.game.Key + " " + name))
	w.chapter, w.random = name, rand.New(rand.NewPCG(seed.Sum64(), 0))
}

func (w *walker) record(call, answer string, seen *view) {
	step := Step{Chapter: w.chapter, Call: call, Answer: answer}
	for i := range seen {
		step.Parts[i] = seen[i].String()
	}
	w.visit(step)
}

// expect notes actions that must succeed at least once.
func (w *walker) expect(group string, actions []string) {
	for _, action := range actions {
		w.succeeded[partsOf(group, action)] = false
	}
}

func (w *walker) noteSuccess(group, action string) { w.succeeded[partsOf(group, action)] = true }

func (w *walker) newDice() *dice.Roller { return dice.NewRoller(dice.Seeded(w.random.Uint64())) }

// errAvoided stands for the answer to a move whose result has been corrected.
var errAvoided = errors.New("avoided")

// perform makes a call as a program does, unless any of the moves that it
// amounts to is to be avoided. It writes down what came of it, and returns that in short.
func (w *walker) perform(seen *view, group string, call sheets.Call, moves []move, do performer) (answer string, err error) {
	seen.add(outcomePart, "call", callText(call))
	source := &steeredDice{random: rand.New(rand.NewPCG(w.random.Uint64(), 0)), avoided: w.corrected.facesFor(moves)}
	if w.corrected.avoids(moves...) {
		return seen.verdict(errAvoided), errAvoided
	}
	outcome, err := do(sheets.Request{Call: call, Dice: dice.NewRoller(source)})
	if err != nil {
		return seen.verdict(err), err
	}
	w.noteSuccess(group, call.Action)
	// The facts of a session's "act" are those of the sheet's action.
	facts := w.factsText(factsOf(group, strings.TrimSpace(call.Action+" "+call.Args["action"])), outcome.Result)
	seen.add(outcomePart, "dice", strings.Join(source.thrown, " "))
	seen.add(outcomePart, "facts", facts)
	w.seeHits(seen, outcome.Blows)
	return strings.TrimSpace(seen.verdict(nil) + " " + facts), nil
}

type performer func(sheets.Request) (sheets.Outcome, error)

// steeredDice never show an avoided face, and write down each die. How dice are grouped in throws is not compared.
type steeredDice struct {
	random  *rand.Rand
	avoided []int // of a d20
	thrown  []string
}

func (d *steeredDice) Faces(throw dice.Throw) ([]int, error) {
	faces := make([]int, len(throw.Sides))
	for i, sides := range throw.Sides {
		for faces[i] == 0 || sides == 20 && slices.Contains(d.avoided, faces[i]) {
			faces[i] = 1 + d.random.IntN(sides)
		}
		d.thrown = append(d.thrown, fmt.Sprintf("d%d=%d", sides, faces[i]))
	}
	return faces, nil
}

// callText writes a call with its arguments in order.
func callText(call sheets.Call) string {
	words := []string{call.Action}
	for _, key := range slices.Sorted(maps.Keys(call.Args)) {
		words = append(words, key+"="+call.Args[key])
	}
	return strings.Join(words, " ")
}

// must is for what cannot fail unless the program is broken.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
