package session

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"
	"sync"

	"muster/sheets"
)

// Key is what a session's file has in place of a game.
const Key = "session"

// Keys of a session's own fields.
const (
	KeyRules        = "rules"
	KeySituation    = "situation"
	KeyRoundSeconds = "round_seconds"
	KeyDay          = "day"
	KeyTime         = "time"

	membersKey  = "members"
	housePrefix = "house."
)

// Kind returns what makes and reads the sessions of the games. It is to a
// session what a game is to a sheet.
func Kind(games sheets.Games) *sheets.Game {
	books := &rulebooks{games: games, house: sync.OnceValue(func() []houseRule { return houseRulesOf(games) })}
	return &sheets.Game{
		Key: Key, Name: "Session", Noun: "session", Blurb: "A party, its foes, the turn order and the clock.", Gathers: true,
		New: func() sheets.Character { return newState(books) },
	}
}

// AddTo returns the games with their Kind, for reading any file.
func AddTo(games sheets.Games) sheets.Games { return append(slices.Clip(games), Kind(games)) }

// rulebooks are the games that a session can be played by.
type rulebooks struct {
	games sheets.Games
	house func() []houseRule
}

// A houseRule is one of a game's settings, which a session may leave blank.
type houseRule struct {
	game string
	spec sheets.Spec
}

func houseRulesOf(games sheets.Games) (rules []houseRule) {
	for _, game := range games {
		for _, cell := range game.Blank().Values().All() {
			if strings.HasPrefix(cell.Key, housePrefix) && !cell.Derived {
				rules = append(rules, houseRule{game.Key, cell.Or("")})
			}
		}
	}
	return rules
}

// state is what a session's file holds.
type state struct {
	sheets.Base
	progress
	books *rulebooks
	rules string
	house []sheets.Value // one for each of books.house
	seats []seat
	blows []Blow
}

// progress is where the fight and the clock stand.
type progress struct {
	round            int // 0 outside a fight
	phase, situation string
	acting           string            // a seat's id
	begun            bool              // someone has done something this round
	acted            bool              // the one acting has, in this turn
	spent            int               // actions, in a side's turn
	stirred, again   bool              // someone has acted since the order last started; it has gone round before in this round
	declared         sheets.Maybe[int] // the initiative last declared
	seconds          int
	roundSeconds     sheets.Maybe[int]
}

// The phases of a round, in a game that has them.
const (
	declaring = "declare"
	resolving = "resolve"
)

func newState(books *rulebooks) *state {
	s := &state{books: books}
	for _, rule := range books.house() {
		s.house = append(s.house, sheets.Value{Kind: rule.spec.Kind, Blank: true})
	}
	return s
}

func (s *state) Copy() sheets.Character {
	copied := *s
	copied.house = slices.Clone(s.house)
	return &copied
}

// game is nil until the rules are chosen.
func (s *state) game() *sheets.Game {
	if i := slices.IndexFunc(s.books.games, func(game *sheets.Game) bool { return game.Key == s.rules }); i >= 0 {
		return s.books.games[i]
	}
	return nil
}

func (s *state) Fields() []sheets.Field {
	fields := []sheets.Field{
		sheets.Choice(KeyRules, "Game", s.books.games.Options()...).At(&s.rules).Then(s.adoptRules),
		sheets.Whole("round", "Round").AtLeast(0).At(&s.round),
		sheets.Choice("phase", "Phase", sheets.Choices(declaring, resolving)...).At(&s.phase),
		sheets.Text("acting", "Id of the one acting").At(&s.acting),
		sheets.Flag("begun", "The round has begun").At(&s.begun),
		sheets.Flag("acted", "The one acting has acted").At(&s.acted),
		sheets.Whole("spent", "Actions spent by the side").AtLeast(0).At(&s.spent).Sparse(),
		sheets.Flag("stirred", "Someone has acted since the order started").At(&s.stirred).Sparse(),
		sheets.Flag("again", "The order has gone round before").At(&s.again).Sparse(),
		sheets.Whole("declared", "Initiative last declared").At(&s.declared),
		sheets.Whole("seconds", "Seconds on the clock").AtLeast(0).At(&s.seconds),
		sheets.Whole(KeyRoundSeconds, "A round").In("seconds").AtLeast(1).AtMost(3600).At(&s.roundSeconds),
	}
	if game := s.game(); game != nil && len(game.Fight.Situations) > 0 {
		fields = append(fields, situationSpec(game).Or(game.Fight.Situations[0].Key).At(&s.situation))
	}
	for i, rule := range s.books.house() {
		if rule.game == s.rules {
			fields = append(fields, rule.spec.At(&s.house[i]))
		}
	}
	return fields
}

func situationSpec(game *sheets.Game) sheets.Spec {
	spec := sheets.Choice(KeySituation, "Situation")
	for _, situation := range game.Fight.Situations {
		spec.Options = append(spec.Options, situation.Option)
	}
	return spec
}

func (s *state) adoptRules(sheets.Value) {
	game := s.game()
	if game == nil {
		return
	}
	if sheets.Offer(s, KeyRoundSeconds, strconv.Itoa(game.RoundSeconds)); game.Fight.TimedByRule {
		s.Confirm(KeyRoundSeconds)
	}
	if situations := game.Fight.Situations; len(situations) > 0 {
		s.situation = cmp.Or(s.situation, situations[0].Key)
	}
}

func (s *state) Lists() []sheets.List {
	return []sheets.List{
		sheets.ListOf(membersKey, "Members", "member", &s.seats, seat{side: string(sheets.Party)}),
		sheets.ListOf("blows", "Damage to apply", "hit", &s.blows, Blow{}),
	}
}

func (s *state) Derived() []sheets.Cell { return s.clockCells() }

func (s *state) Warnings() []string {
	if s.game() == nil {
		return []string{"The session has no game: set rules to one."}
	}
	return nil
}

// Actions are here to be listed. They need the members' sheets, so only
// Session.Do can perform them.
func (s *state) Actions() []sheets.Action {
	actions := (&table{}).actions(s.game())
	for i := range actions {
		actions[i].Run = func(*sheets.Play) error { return errors.New("a session is played together with its library") }
	}
	return actions
}

func (s *state) Summary() string {
	summary := "No game"
	if game := s.game(); game != nil {
		summary = game.Name
	}
	if s.round > 0 {
		return "Round " + strconv.Itoa(s.round) + ", " + summary
	}
	return summary
}

func (s *state) Randomize(r *sheets.Randomizer) {
	r.Check(errors.New("a session cannot be made at random"))
}

// A seat is a member's place in a session. A foe's sheet is stored in it, and
// anyone else's is in the library.
type seat struct {
	sheets.Record
	name, side string // the name is the last one known, for when the sheet is missing
	sheetID    string
	foe        *sheets.Document
	initiative sheets.Maybe[int]
	place      int  // in the turn order, from 1
	done       bool // has had a turn in this round or phase
}

var sideSpec = sheets.Choice("side", "Side", sheets.Choices(sheets.Party, sheets.Foes)...).Or(string(sheets.Party))

func (s *seat) Title() string              { return s.name }
func (s *seat) Carried() **sheets.Document { return &s.foe }

func (s *seat) Fields() []sheets.Field {
	return []sheets.Field{
		sheets.Text("name", "Name").At(&s.name),
		sideSpec.At(&s.side),
		sheets.Text("sheet_id", "Id in the library").At(&s.sheetID),
		sheets.Whole("acts_on", "Acts on").At(&s.initiative),
		sheets.Whole("place", "Place in the order").AtLeast(0).At(&s.place),
		sheets.Flag("done", "Has had a turn").At(&s.done),
	}
}
