package walk

import (
	"errors"
	"hash/fnv"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"

	"muster/rules/dice"
	"muster/sheets"
	"muster/sheets/session"
)

// A walker is the walk of one game, under way.
type walker struct {
	games sheets.Games
	kinds sheets.Games // the games and the session's kind, for reading any file
	game  *sheets.Game
	visit func(Step)
	// succeeded has every action that the walk must try, and whether it has worked yet.
	succeeded map[string]bool

	// These start afresh in each chapter.
	chapter string
	random  *rand.Rand
	ids     idNames
}

// Run walks through one of the games, and calls visit with each step. It
// returns the actions, calculators and tables that never succeeded. It leaves
// house content in the game.
func Run(games sheets.Games, game *sheets.Game, visit func(Step)) (neverSucceeded []string) {
	w := &walker{games: games, kinds: session.AddTo(games), game: game, visit: visit, succeeded: map[string]bool{}}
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
	w.chapter, w.random, w.ids = name, rand.New(rand.NewPCG(seed.Sum64(), 0)), idNames{}
}

// record hands on a step, with plain names in place of its random ids.
func (w *walker) record(call, answer string, seen *view) {
	w.ids.learn(seen[filePart].String())
	step := Step{Chapter: w.chapter, Call: w.ids.replace(call), Answer: w.ids.replace(answer)}
	for i := range seen {
		step.Parts[i] = w.ids.replace(seen[i].String())
	}
	w.visit(step)
}

// expect notes actions that must succeed at least once.
func (w *walker) expect(kind string, actions []sheets.Action) {
	for _, action := range actions {
		w.tally(kind, action.Key, false)
	}
}

func (w *walker) tally(kind, key string, succeeded bool) {
	name := kind + " " + key
	w.succeeded[name] = w.succeeded[name] || succeeded
}

// noteResult tallies a success. A refusal may be of an action that does not exist, so it adds nothing to expect.
func (w *walker) noteResult(kind, key string, err error) {
	if err == nil {
		w.tally(kind, key, true)
	}
}

func (w *walker) newDice() *dice.Roller { return dice.NewRoller(dice.Seeded(w.random.Uint64())) }

// perform makes a call as the window does: it answers each question, and calls
// again with the same dice. The document, which may be nil, offers the answers.
func (w *walker) perform(seen *view, doc *sheets.Document, call sheets.Call, do func(sheets.Request) error) error {
	const mostQuestions = 12
	seed, outOfDice := w.random.Uint64(), w.oneIn(50)
	request := sheets.Request{Call: call, Interactive: w.oneIn(2)}
	for asked := 0; ; asked++ {
		request.Dice = dice.NewRoller(&loggedDice{source: dice.Seeded(seed), seen: seen})
		if outOfDice {
			request.Dice = dice.NewRoller(&dice.Typed{Left: []int{1}})
		}
		seen.add(outcomePart, "call", w.callText(request.Call), "interactive", request.Interactive)
		err := do(request)
		if err != nil {
			seen.refusal(err)
		}
		question, asks := errors.AsType[*sheets.Question](err)
		if !asks || !request.Interactive || asked == mostQuestions {
			return err
		}
		request.Confirmed = request.Confirmed || len(question.Ask) == 0
		for _, arg := range question.Ask {
			request.Args = request.Args.With(sheets.Given{arg.Key: w.argText(doc, arg)})
		}
	}
}

// loggedDice writes down each throw, since a player who rolls by hand is told what it is for.
type loggedDice struct {
	source dice.Source
	seen   *view
}

func (d *loggedDice) Faces(throw dice.Throw) ([]int, error) {
	d.seen.add(outcomePart, "throw", throw.Purpose, throw.Sides)
	return d.source.Faces(throw)
}

// callText writes a call with its arguments in order. A key may have an id in it, so ids are replaced before sorting.
func (w *walker) callText(call sheets.Call) string {
	var args []string
	for key, text := range call.Args {
		args = append(args, w.ids.replace(key+"="+text))
	}
	slices.Sort(args)
	return strings.TrimSpace(call.Action + " " + strings.Join(args, " "))
}

// answer is the short form of what came of a step.
func answer(title string, err error) string {
	if err != nil {
		return "! " + err.Error()
	}
	return title
}

// must is for what cannot fail unless the program is broken.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
