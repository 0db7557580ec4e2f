package session

import (
	"cmp"
	"slices"
	"strconv"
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
	tallyKey    = "tally"
	housePrefix = "house."
)

// Kind returns what makes and reads the sessions of the games. It is to a
// session what a game is to a sheet.
func Kind(games sheets.Games) *sheets.Game {
	books := sync.OnceValue(func() *rulebooks { return newRulebooks(games) })
	return &sheets.Game{
		Key:     Key,
		Name:    "Session",
		Noun:    "session",
		Blurb:   "A party, its foes, the turn order and the clock.",
		Gathers: true,
		New:     func() sheets.Character { return newState(books()) },
	}
}

// AddTo returns the games with their Kind, for reading any file.
func AddTo(games sheets.Games) sheets.Games { return append(slices.Clip(games), Kind(games)) }

// state is what a session's file holds.
type state struct {
	sheets.Gathering
	progress
	books *rulebooks
	rules string
	house []sheets.Value // one for each house rule of each game
	seats []seat
	blows []Blow
	cues  []cue
	tally tally
	past  past

	prepared preparation
	handouts []Handout
}

// progress is where the fight, the clock and the campaign stand.
type progress struct {
	round         int // 0 outside a fight
	phase         string
	situation     string
	actingID      string            // of a seat
	roundBegun    bool              // someone has done something this round
	actedThisTurn bool              // the one acting has done something
	actionsSpent  int               // in a side's turn
	actedThisPass bool              // someone has acted since the order last started from the top
	isRepeatPass  bool              // the order has gone round before in this round
	lastDeclared  sheets.Maybe[int] // the initiative of the last to declare
	roundsAhead   int               // rounds that had begun before the GM went back, and must not begin twice
	seconds       int
	roundSeconds  sheets.Maybe[int]
	chronicle
}

// A chronicle is what outlasts a fight. Its lists are shared with the document, and so are never changed in place.
type chronicle struct {
	fight      fightRecord
	nights     []nightRow
	happenings []happening // since the last of the nights began
}

func newState(books *rulebooks) *state {
	s := &state{books: books, house: make([]sheets.Value, books.houseRules)}
	for _, book := range books.byGame {
		for _, rule := range book.house {
			s.house[rule.slot] = sheets.Value{Kind: rule.spec.Kind, Blank: true}
		}
	}
	return s
}

func (s *state) Copy() sheets.Character {
	copied := *s
	copied.house = slices.Clone(s.house)
	return &copied
}

func (s *state) book() *rulebook { return cmp.Or(s.books.byGame[s.rules], s.books.noGame) }

// game is nil until the rules are chosen.
func (s *state) game() *sheets.Game { return s.book().game }

var (
	roundSpec         = sheets.Whole("round", "Round").AtLeast(0)
	phaseSpec         = sheets.Choice("phase", "Phase", sheets.Choices(declaring, resolving)...)
	actingSpec        = sheets.Text("acting", "Id of the one acting")
	roundBegunSpec    = sheets.Flag("begun", "The round has begun")
	actedThisTurnSpec = sheets.Flag("acted", "The one acting has acted")
	actionsSpentSpec  = sheets.Whole("spent", "Actions spent by the side").AtLeast(0)
	actedThisPassSpec = sheets.Flag("stirred", "Someone has acted since the order started")
	isRepeatPassSpec  = sheets.Flag("again", "The order has gone round before")
	lastDeclaredSpec  = sheets.Whole("declared", "Initiative last declared")
	roundsAheadSpec   = sheets.Whole("rounds_ahead", "Rounds gone back over").AtLeast(0)
	tallyTitleSpec    = sheets.Text("tally_title", "Latest action on several")
	secondsSpec       = sheets.Whole("seconds", "Seconds on the clock").AtLeast(0)
	roundSecondsSpec  = sheets.Whole(KeyRoundSeconds, "A round").In("seconds").AtLeast(1).AtMost(3600)
)

func (s *state) Fields() []sheets.Field {
	const mostBesidesHouse = 17
	return s.AppendFields(make([]sheets.Field, 0, mostBesidesHouse+len(s.book().house)))
}

func (s *state) AppendFields(fields []sheets.Field) []sheets.Field {
	book := s.book()
	fields = append(fields,
		s.books.rulesSpec.At(&s.rules).Then(s.adoptRules),
		roundSpec.At(&s.round),
		phaseSpec.At(&s.phase),
		actingSpec.At(&s.actingID),
		roundBegunSpec.At(&s.roundBegun),
		actedThisTurnSpec.At(&s.actedThisTurn),
		actionsSpentSpec.At(&s.actionsSpent).Sparse(),
		actedThisPassSpec.At(&s.actedThisPass).Sparse(),
		isRepeatPassSpec.At(&s.isRepeatPass).Sparse(),
		lastDeclaredSpec.At(&s.lastDeclared),
		roundsAheadSpec.At(&s.roundsAhead).Sparse(),
		tallyTitleSpec.At(&s.tally.title).Sparse(),
		fightNumberSpec.At(&s.fight.number).Sparse(),
		fightRoundsSpec.At(&s.fight.rounds).Sparse(),
		secondsSpec.At(&s.seconds),
		roundSecondsSpec.At(&s.roundSeconds),
	)
	if book.hasSituations() {
		fields = append(fields, book.situation.Or(book.situation.Options[0].Key).At(&s.situation))
	}
	for _, rule := range book.house {
		field := rule.spec.At(&s.house[rule.slot])
		if rule.sparse {
			field = field.Sparse()
		}
		fields = append(fields, field)
	}
	return fields
}

func (s *state) adoptRules(sheets.Value) {
	book := s.book()
	if book.game == nil {
		return
	}
	if seconds := book.game.RoundSeconds; seconds > 0 { // in a game with no length of round, rounds take no time
		sheets.Offer(s, KeyRoundSeconds, strconv.Itoa(seconds))
	}
	if book.game.Fight.TimedByRule {
		s.Confirm(KeyRoundSeconds)
	}
	if book.hasSituations() {
		s.situation = cmp.Or(s.situation, book.situation.Options[0].Key)
	}
}

func (s *state) Lists() []sheets.List {
	return []sheets.List{
		sheets.ListOf(membersKey, "Members", "member", &s.seats, seat{side: string(sheets.Party)}),
		sheets.ListOf("blows", "Damage to apply", "hit", &s.blows, Blow{}),
		sheets.ListOf("cues", "What the rules call for", "cue", &s.cues, cue{}).Sparse(),
		sheets.ListOf(tallyKey, "How each target fared", "line", &s.tally.rows, tallyRow{}).Sparse(),
		s.past.lapseList(),
		s.past.orderList(),
		s.prepared.encounterList(),
		s.prepared.groupList(),
		sheets.ListOf(handoutsKey, "Handouts", "handout", &s.handouts, Handout{}).Sparse().Bulky(),
		sheets.ListOf(fightersKey, "Each one's part in the fight", "fighter", &s.fight.fighters, fighter{}).Sparse(),
		sheets.ListOf("nights", "Game nights", "night", &s.nights, nightRow{}).Bulky(),
		sheets.ListOf("tonight", "The night so far", "line", &s.happenings, happening{}).Bulky(),
	}
}

func (s *state) Derived() []sheets.Cell { return s.clockCells() }

func (s *state) Warnings() []string {
	if s.game() == nil {
		return []string{"The session has no game: set rules to one."}
	}
	return nil
}

// Actions are here to be listed. They need the members' sheets, so only a Session can perform them.
func (s *state) Actions() []sheets.Action { return s.book().listed }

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

// houseCells are the house rules that the session sets.
func (s *state) houseCells() (cells []sheets.Cell) {
	for _, rule := range s.book().house {
		if value := s.house[rule.slot]; !value.Blank {
			cells = append(cells, sheets.Cell{Spec: rule.spec, Value: value})
		}
	}
	return cells
}
