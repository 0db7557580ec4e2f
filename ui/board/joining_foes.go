package board

import (
	"slices"
	"strconv"

	"muster/sheets"
	"muster/sheets/session"
	"muster/ui/widgets"
)

var (
	calledArg = sheets.Text(sheets.KeyName, "Called")
	rollHPArg = sheets.Flag(sheets.KeyRollHP, "Roll hit points").Or("false")

	// entranceArgs say how foes come on. An encounter stores them under the same keys.
	entranceArgs = []sheets.Spec{
		sheets.Flag("hidden", "Hidden from the players").Or("false"),
		sheets.Text("alias", "The players know them as"),
		sheets.Whole("arrives", "They arrive in round").AtLeast(0),
	}
)

// A foeMenu asks which foes to add, to the table or to an encounter.
type foeMenu struct {
	*Board
	anchor    widgets.Anchor
	encounter string // its id, or "" for the table
}

// newFoes are foes as far as they have been chosen.
type newFoes struct {
	title, help string
	args        sheets.Given
	ask         []sheets.Spec
}

func (b *Board) addFoes(anchor widgets.Anchor) { foeMenu{Board: b, anchor: anchor}.open() }

func (m foeMenu) open() { m.stage.Menu(m.anchor, m.offers()...) }

func (m foeMenu) offers() (offers []widgets.Offer) {
	if m.table.Rules().Foes != nil {
		offers = append(offers, widgets.Offer{Label: "From the bestiary…", Also: "monster", Do: m.fromBestiary})
	}
	if m.encounter == "" && len(m.table.Encounters()) > 0 {
		offers = append(offers, widgets.Offer{Label: "From a prepared encounter…", Do: m.fromEncounter})
	}
	return append(offers,
		widgets.Offer{Label: "From a few numbers…", Do: m.fromNumbers},
		widgets.Offer{Label: "Copies of a sheet…", Do: m.fromCopies},
		widgets.Offer{Label: "A recurring villain…", Detail: "whose wounds last", Also: "linked", Do: m.fromVillain},
		widgets.Offer{Label: "At random…", Do: m.atRandom},
	)
}

// fromBestiary stays open for an encounter, in which all else can be changed afterwards.
func (m foeMenu) fromBestiary() {
	if m.encounter != "" {
		newBestiary(m.Board, m.countInEncounter, func(beast sheets.Beast, count int) {
			m.addAtOnce(sheets.Given{sheets.KeyBestiary: beast.Name, countArg.Key: strconv.Itoa(count)})
		}).open(m.anchor)
		return
	}
	newBestiary(m.Board, nil, func(beast sheets.Beast, count int) {
		ask := []sheets.Spec{calledArg.Or(beast.Name), countArg.Or(strconv.Itoa(count))}
		if beast.HitDice != "" {
			ask = append(ask, rollHPArg)
		}
		m.ask(newFoes{title: "Add " + beast.Name, help: statLineOf(beast), args: sheets.Given{sheets.KeyBestiary: beast.Name}, ask: ask})
	}).open(m.anchor)
}

func (m foeMenu) countInEncounter(beast sheets.Beast) (count int) {
	encounter, _ := m.table.FindEncounter(m.encounter) // one that has gone has no foes
	for _, group := range encounter.Foes {
		if sheets.SameName(group.Name, beast.Name) {
			count += group.Count
		}
	}
	return count
}

func (m foeMenu) fromEncounter() {
	var offers []widgets.Offer
	for _, encounter := range m.table.Encounters() {
		offers = append(offers, m.deployOffer(encounter, encounter.Title()))
	}
	m.stage.Menu(m.anchor, offers...)
}

func (m foeMenu) fromNumbers() {
	game, ask := m.table.Rules(), []sheets.Spec{calledArg.Or("Foe"), countArg}
	for _, arg := range game.Board.Foe.Args {
		if game.Foes != nil && arg.Key == game.Foes.Health {
			arg = sheets.Dice(arg.Key, arg.Label+", or dice that each of them rolls").Needed()
		}
		ask = append(ask, arg)
	}
	m.ask(newFoes{title: "Add foes", help: "The rest can be filled in on each one's sheet, at the table.", ask: ask})
}

func (m foeMenu) fromCopies() {
	m.pickSheet(m.host.Library(), "to copy", func(doc *sheets.Document) {
		m.ask(newFoes{
			title: "Add foes",
			help:  "The copies live in this session, and the sheet stays as it is.",
			args:  sheets.Given{"file": doc.ID()},
			ask:   []sheets.Spec{calledArg.Or(doc.Title()), countArg},
		})
	})
}

func (m foeMenu) fromVillain() {
	free := m.unseated()
	if m.encounter != "" { // a villain who is at the table now can come back later
		free = slices.DeleteFunc(m.host.Library(), m.isInParty)
	}
	m.pickSheet(free, "that is free to be a villain", func(doc *sheets.Document) {
		args := sheets.Given{"file": doc.ID(), "linked": "true"}
		if m.encounter != "" {
			m.addAtOnce(args)
			return
		}
		m.ask(newFoes{title: "Add " + doc.Title(), help: "This is the library's own sheet, so its wounds last.", args: args})
	})
}

func (b *Board) isInParty(doc *sheets.Document) bool {
	return slices.ContainsFunc(b.table.On(sheets.Party), func(m *session.Member) bool { return m.SheetID() == doc.ID() })
}

func (m foeMenu) atRandom() {
	m.ask(newFoes{
		title: "Add foes",
		help:  "Each is rolled as a whole " + m.table.Rules().Noun + ".",
		args:  sheets.Given{"random": "true"},
		ask:   []sheets.Spec{calledArg.Or("Foe"), countArg},
	})
}

func (m foeMenu) pickSheet(docs []*sheets.Document, purpose string, then func(*sheets.Document)) {
	if len(docs) == 0 {
		m.stage.Complain("The library has no " + m.table.Rules().Name + " sheet " + purpose + ". Make one with New.")
		return
	}
	m.stage.Menu(m.anchor, sheetOffers(docs, then)...)
}

// ask keeps how the foes come on for a second prompt, since most simply do.
func (m foeMenu) ask(foes newFoes) {
	add := func(given sheets.Given) error { return m.host.Try(m.move(foes.args.With(given))) }
	askEntrance := func(given sheets.Given) error {
		if err := checkGiven(foes.ask, given); err != nil {
			return err
		}
		m.stage.Ask(m.anchor, widgets.Prompt{
			Title:   foes.title,
			Message: entranceHelp,
			Ask:     entranceArgs,
			Answers: []widgets.Answer{{Label: "Add", Do: func(entrance sheets.Given) error { return add(given.With(entrance)) }}},
		})
		return nil
	}
	prompt := widgets.Prompt{
		Title:   foes.title,
		Message: foes.help,
		Ask:     foes.ask,
		Answers: []widgets.Answer{{Label: "Add", Do: add}, {Label: "Hidden, or later…", Do: askEntrance}},
	}
	if len(foes.ask) > 0 && !slices.ContainsFunc(foes.ask, func(spec sheets.Spec) bool { return spec.Required }) {
		prompt.Focus = countArg.Key
	}
	m.stage.Ask(m.anchor, prompt)
}

const entranceHelp = "Hidden foes take their turns unseen. Those who arrive later have no turn, and are not seen, until that round."

func checkGiven(specs []sheets.Spec, given sheets.Given) error {
	for _, spec := range specs {
		if spec.Required && given[spec.Key] == "" {
			return &sheets.FieldError{Key: spec.Key, Label: spec.Label, Problem: "must be filled in"}
		}
		if _, err := spec.Parse(given[spec.Key]); err != nil {
			return err
		}
	}
	return nil
}

func (m foeMenu) addAtOnce(args sheets.Given) { m.host.Play(m.move(args)) }

func (m foeMenu) move(args sheets.Given) Move {
	args = args.With(sheets.Given{"side": string(sheets.Foes), "encounter": m.encounter})
	move := Move{Title: "Add foes", Anchor: m.anchor, ComputerRolls: true, Call: sheets.Call{Action: session.ActionAdd, Args: args}}
	if m.encounter == "" {
		move.Done = m.revealNewcomers
	}
	return move
}

// revealNewcomers shows the table, with the last to join it in view.
func (b *Board) revealNewcomers() {
	if members := b.table.Members(); len(members) > 0 {
		b.RevealCard(members[len(members)-1].ID)
	}
}
