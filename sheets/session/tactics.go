package session

import (
	"math/rand/v2"
	"slices"

	"muster/sheets"
	"muster/sheets/internal/tactics"
)

// Tactics are how those who fight unattended pick their targets. Each uses the attack with the best expected damage.
type Tactics string

// The tactics.
const (
	TacticsRandom Tactics = "random" // any enemy who is standing
	TacticsFocus  Tactics = "focus"  // the one with the least health left
)

// mostManeuvers ends the turn of a sheet that claims an absurd number of attacks.
const mostManeuvers = 100

// A tactician plays turns unattended, with the actions that the GM would use.
type tactician struct {
	tactics Tactics
	// picks are apart from the dice, so that nobody is asked to roll for a target.
	picks *rand.Rand
	// watch, if set, is told of each maneuver, and of the step's events that it made.
	watch func(target *Member, events []event)

	turn    tactics.Turn
	enemies []*Member
}

func fighterOf(m *Member) (fighter tactics.Fighter) {
	if m.hasSheet() {
		fighter, _ = sheets.Content[tactics.Fighter](m.Sheet)
	}
	return fighter
}

// hasTactics reports whether the game's characters can fight unattended.
func (b *rulebook) hasTactics() bool {
	_, fights := b.game.New().(tactics.Fighter)
	return fights
}

// playTurn does all that the one acting can do. It leaves the turn to be ended.
func (a *tactician) playTurn(t *step) error {
	m := t.acting
	if m == nil {
		return nil
	}
	a.turn.Declaring, a.turn.Made = t.Declaring(), a.turn.Made[:0]
	if t.actedThisTurn {
		a.turn.Made = append(a.turn.Made, tactics.Maneuver{})
	}
	var target *Member
	if intent, declared := t.Intent(m); declared {
		target = intent.Target
	}
	for range mostManeuvers {
		var maneuver tactics.Maneuver
		maneuver, target = a.choose(t, m, target)
		if target == nil {
			return nil
		}
		err := a.perform(t, m, target, maneuver)
		if isRefusal(err) {
			t.record(declined{member: m, why: err})
			return nil
		}
		if err != nil || maneuver.IsReload() {
			return err
		}
		a.turn.Made = append(a.turn.Made, maneuver)
	}
	return nil
}

// endTurn passes the turn on. The order first follows the sheets, as it would between steps.
func (*tactician) endTurn(t *step) error {
	for _, m := range t.members {
		m.followed = sheetInitiative{} // a sheet that is changed in place looks the same
	}
	t.followSheets()
	return t.endCurrentTurn()
}

// choose keeps to the latest target while that one stands. It returns no target if there is nothing more to do.
func (a *tactician) choose(t *step, m, latest *Member) (tactics.Maneuver, *Member) {
	if !m.isAble() {
		return tactics.Maneuver{}, nil
	}
	if latest != nil && latest.isAble() {
		maneuver, found := a.turn.Best(fighterOf(m), fighterOf(latest))
		if found {
			return maneuver, latest
		}
		if len(a.turn.Made) > 0 {
			return tactics.Maneuver{}, nil
		}
	}
	a.enemies = a.enemies[:0]
	for _, other := range t.members {
		if other.side != m.side && other.isAble() {
			a.enemies = append(a.enemies, other)
		}
	}
	// An enemy who cannot be reached or hurt is passed over.
	for len(a.enemies) > 0 {
		i := a.pick()
		if maneuver, found := a.turn.Best(fighterOf(m), fighterOf(a.enemies[i])); found {
			return maneuver, a.enemies[i]
		}
		a.enemies = slices.Delete(a.enemies, i, i+1)
	}
	return tactics.Maneuver{}, nil
}

// pick returns the index of one of the enemies. Of several who are weakest, it is the first to have joined.
func (a *tactician) pick() int {
	if a.tactics != TacticsFocus {
		return a.picks.IntN(len(a.enemies))
	}
	weakest, least := 0, 0
	for i, enemy := range a.enemies {
		if health := fighterOf(enemy).Health(); i == 0 || health < least {
			weakest, least = i, health
		}
	}
	return weakest
}

func (a *tactician) perform(t *step, m, target *Member, maneuver tactics.Maneuver) error {
	targets, first := []*Member{target}, len(t.events)
	if maneuver.IsReload() {
		targets = nil
	}
	deed, err := t.actOne(m, targets, a.turn.Call(maneuver), false)
	if err != nil {
		return err
	}
	err = t.landHits(deed.volley(), false)
	if a.watch != nil {
		a.watch(target, t.events[first:])
	}
	return err
}
