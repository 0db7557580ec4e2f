package robotech

import (
	"cmp"
	"errors"
	"fmt"

	"muster/rules/robotech"
	"muster/sheets"
	"muster/sheets/internal/rule"
)

// The keys of the actions that buttons, hits and the turn order name.
const (
	actionAttack      = "attack"
	actionDamage      = "damage"
	actionDodge       = "dodge"
	actionHeal        = "heal"
	actionHurtPilot   = "hurt_pilot"
	actionIgnite      = "ignite"
	actionLock        = "lock"
	actionManeuver    = "maneuver"
	actionNewRound    = "new_round"
	actionRollForHalf = "roll_for_half"
	actionShakeOff    = "shake_off"
	actionYield       = "yield"
)

var (
	partArg      = rule.Row(sheets.RowOf("parts", "part", "Part").Or("1"))
	maneuverArg  = rule.Choice[string](sheets.Choice("kind", "Maneuver", maneuvers...).Needed())
	burnArg      = rule.Text(sheets.Dice("damage", "Next round's dice").Needed())
	transformArg = rule.Flag(sheets.Flag("transform", "Transform as well").Explained("On the pilot's bonuses alone.").Or("false"))
)

var maneuvers = sheets.Choices("scan", "transform", "jump", "go_prone")

var rules = rule.Rules[*mecha]{
	rule.Shared(actionAttack, func(m *mecha) sheets.Action { return attackRule.For(strike{mecha: m}) }),
	rule.Shared(sheets.ActionTurn, (*mecha).turnAction),
	{
		Key:   actionYield,
		Label: "Stop attacking",
		Help:  "Gives up the momentum, by choice or to a sneak attack.",
		Run:   (*mecha).yield,
	},
	{
		Key:     actionDodge,
		Label:   "Dodge",
		Help:    "Takes an action, and rolls d20. Against a volley, any chaff is rolled first, and each full five missiles left is −1.",
		Args:    []sheets.Spec{sheets.ModifierArg, missilesArg.Spec, chaffArg.Spec, chargesArg.Spec, transformArg.Spec, againstArg.Spec},
		Allowed: (*mecha).canDodge,
		Chance:  (*mecha).chanceToDodge,
		Run:     (*mecha).dodge,
	},
	{
		Key:     actionRollForHalf,
		Label:   "Roll for half",
		Help:    "The pilot rolls d20, with no action, to halve the SDC of a high explosive hit.",
		Args:    []sheets.Spec{sheets.ModifierArg, againstArg.Needed()},
		Allowed: (*mecha).hasPilot,
		Chance:  func(_ *mecha, args sheets.Args) float64 { return chanceToMatch(args) },
		Run:     (*mecha).rollForHalf,
	},
	{
		Key:     actionManeuver,
		Label:   "Maneuver",
		Help:    "Each takes an action.",
		Args:    []sheets.Spec{maneuverArg.Spec},
		Allowed: (*mecha).hasAction,
		Run:     (*mecha).maneuver,
	},
	{
		Key:     actionLock,
		Label:   "Missile lock",
		Help:    "A skill roll, and no action.",
		Args:    []sheets.Spec{sheets.ModifierArg},
		Allowed: func(m *mecha, args sheets.Args) error { return cmp.Or(m.Stopped(), m.canPilot(args)) },
		Chance:  (*mecha).chanceToLock,
		Run:     (*mecha).lock,
	},
	{
		Key:     actionShakeOff,
		Label:   "Shake off plasma",
		Help:    "A stunt roll, with no other action in the round. With miniatures, it takes one action.",
		Allowed: (*mecha).canShakeOff,
		Run:     (*mecha).shakeOff,
	},
	{
		Key:   actionNewRound,
		Label: "New round",
		Help:  "Restores the actions, and lets any plasma burn.",
		Run:   (*mecha).newRound,
	},
	{
		Key:     actionDamage,
		Label:   "Damage",
		Help:    "Takes MDC off a part: the first, unless another is named.",
		Args:    []sheets.Spec{sheets.AmountArg, partArg.Spec},
		Allowed: (*mecha).hasArmor,
		Run:     (*mecha).damage,
	},
	{
		Key:     actionHeal,
		Label:   "Repair",
		Help:    "Restores a part's MDC.",
		Args:    []sheets.Spec{sheets.AmountArg, partArg.Spec},
		Allowed: (*mecha).hasArmor,
		Run:     (*mecha).repair,
	},
	{
		Key:     actionHurtPilot,
		Label:   "Hurt the pilot",
		Help:    "Takes SDC off the pilot.",
		Args:    []sheets.Spec{sheets.AmountArg},
		Allowed: (*mecha).hasPilot,
		Run:     (*mecha).hurtPilot,
	},
	{
		Key:   actionIgnite,
		Label: "Plasma hit",
		Help:  "Sets plasma burning, for the dice given, at the start of the next round.",
		Args:  []sheets.Spec{burnArg.Spec},
		Run:   (*mecha).ignite,
	},
}

func (m *mecha) Actions() []sheets.Action { return rules.Actions(m) }

// Action makes one action without the cost of the rest.
func (m *mecha) Action(key string) (sheets.Action, bool) { return rules.Action(m, key) }

func (m *mecha) turnAction() sheets.Action {
	action := m.EndTurn(m.who())
	endTurn := action.Run
	action.Help = "Gives up the momentum. Effects lose a round."
	action.Run = func(p *sheets.Play) error {
		m.momentum = false
		return endTurn(p)
	}
	return action
}

func (m *mecha) yield(p *sheets.Play) error {
	m.momentum = false
	p.Routine("%s stops attacking.", m.who())
	return nil
}

// CanAct implements sheets.Actor.
func (m *mecha) CanAct() error {
	switch {
	case m.IsDead():
		return fmt.Errorf("%s is destroyed", m.who())
	case m.actionPool().Empty():
		return fmt.Errorf("%s has no actions left", m.who())
	}
	return m.Stopped()
}

func (m *mecha) hasAction(sheets.Args) error { return cmp.Or(m.actionPool().Filled(), m.CanAct()) }

func (m *mecha) spend(p *sheets.Play, actions int) {
	m.spent += actions
	left := m.actionPool().Now()
	m.momentum = m.momentum && left > 0
	p.Say("%s has %s left.", m.who(), sheets.Count(left, "action"))
	p.Report("actions", sheets.WholeValue(left))
}

func (m *mecha) maneuver(p *sheets.Play) error {
	p.Headline(sheets.Neutral, "%s", sheets.Spoken(maneuverArg.Of(p)))
	m.spend(p, 1)
	return nil
}

func (m *mecha) canPilot(sheets.Args) error {
	if !m.piloting.Known {
		return errors.New("fill in Piloting first")
	}
	return nil
}

func (m *mecha) pilotingTarget(modifier int) int {
	return m.Modified("piloting", m.piloting.N) + modifier
}

func (m *mecha) rollPiloting(p *sheets.Play, purpose string, modifier int) (passed bool, err error) {
	roll, err := p.Dice.Die(100, purpose)
	target := m.pilotingTarget(modifier)
	passed = roll <= target
	verdict := p.Verdict(purpose, passed)
	p.Say("%s %s: %d against %d.", m.who(), verdict, roll, target)
	return passed, err
}

func (m *mecha) chanceToLock(args sheets.Args) float64 {
	target := m.pilotingTarget(rule.Modifier.Of(args))
	return float64(max(0, min(100, target))) / 100
}

func (m *mecha) lock(p *sheets.Play) error {
	_, err := m.rollPiloting(p, "Missile lock", rule.Modifier.Of(p))
	return err
}

func (m *mecha) canShakeOff(args sheets.Args) error {
	switch {
	case m.plasma == "":
		return errors.New("no plasma is burning")
	case !m.miniatures && m.spent > 0:
		return errors.New("shaking off plasma allows no other action in the round")
	}
	return cmp.Or(m.canPilot(args), m.hasAction(args))
}

func (m *mecha) shakeOff(p *sheets.Play) error {
	passed, err := m.rollPiloting(p, "Stunt", 0)
	if passed {
		m.plasma = ""
		p.Say("The plasma is shaken off.")
	}
	if m.miniatures {
		m.spend(p, 1)
	} else {
		m.spend(p, m.actionPool().Now())
	}
	return err
}

func (m *mecha) ignite(p *sheets.Play) error {
	burn, err := robotech.ParseDice(burnArg.Of(p))
	m.plasma = burn.String()
	p.Say("Plasma will burn %s for %s next round.", m.Who("the mecha"), burn)
	return err
}

func (m *mecha) newRound(p *sheets.Play) error {
	m.spent, m.momentum = 0, false
	p.Routine("%s has all of its actions again.", m.who())
	if m.plasma == "" || len(m.parts) == 0 {
		return nil
	}
	burn, err := robotech.ParseDice(m.plasma)
	if err != nil {
		return err
	}
	_, total, err := burn.Roll(p.Dice, "Plasma")
	p.Say("Plasma burns for %s.", burn)
	m.plasma = ""
	if burn.Count > 1 {
		m.plasma = burn.Fewer().String()
	}
	m.takeDamage(p, 0, total)
	return err
}
