package weirdwars

import (
	"slices"
	"strings"

	"muster/rules/weirdwars"
	"muster/sheets"
)

// A creature is what kind of thing a sheet is for, which decides what wounds do to it.
type creature string

const (
	living  creature = "living"
	minion  creature = "minion"
	undead  creature = "undead"
	vehicle creature = "vehicle"
)

var creatureSpec = sheets.Choice("creature", "Creature", sheets.Choices(living, minion, undead, vehicle)...).
	Or(string(living)).
	Explained("A minion is out at 0 hit points. The undead and vehicles are destroyed there, and shrug off stuns and criticals.")

// isAlive reports whether it can be clobbered, stunned, subdued, hit critically and killed by massive damage.
func (k creature) isAlive() bool { return k != undead && k != vehicle }

var statusesByCreature = map[creature][]sheets.Option{
	living:  statuses,
	minion:  relabeled(map[string]string{dead: "Out"}),
	undead:  relabeled(map[string]string{dead: "Destroyed"}),
	vehicle: relabeled(map[string]string{fit: "Intact", wounded: "Damaged", dead: "Destroyed"}),
}

func relabeled(labels map[string]string) []sheets.Option {
	own := slices.Clone(statuses)
	for i := range own {
		own[i].Label = sheets.NameOr(labels[own[i].Key], own[i].Label)
	}
	return own
}

func (k creature) statuses() []sheets.Option { return statusesByCreature[k] }

// wordFor is a status as it reads in a sentence.
func (k creature) wordFor(status string) string {
	if k == living {
		return status
	}
	option, _ := sheets.Spec{Options: k.statuses()}.Option(status)
	return strings.ToLower(option.Label)
}

// A reduction is damage reduction, or a vehicle's Armor Value.
type reduction struct {
	amount  number
	magical bool
	// yieldsToSilver is set if a silver weapon ignores it, and halvesEdges if piercing and slashing do half damage.
	yieldsToSilver, halvesEdges bool
	// pool is the points that are left of a spell such as Stoneskin. While it is blank there is no limit.
	pool number
}

var (
	drSpec        = sheets.Whole("dr", "Damage reduction").Abbreviated("DR").AtLeast(0).Explained("Or Armor Value. PV lessens it.")
	drMagicalSpec = sheets.Flag("dr_magical", "Magical, so PV is no help")
	drPoolSpec    = sheets.Whole("dr_pool", "Points of it left").AtLeast(0).Explained("For a spell that wears away. Blank is no limit.")
)

// reduce returns what gets through damage reduction, and wears down any pool.
func (c *character) reduce(p *sheets.Play, hit blow) int {
	dr, pool := c.Modified(drSpec.Key, c.reduction.amount.N), &c.reduction.pool
	if dr <= 0 || hit.bypass || pool.Known && pool.N == 0 {
		return hit.amount
	}
	if c.reduction.magical {
		hit.pv = 0
	}
	taken, used := weirdwars.Penetrate(hit.amount, hit.pv, dr, 1)
	if pool.Known {
		taken = max(taken, hit.amount-pool.N)
		pool.N = max(0, pool.N-used)
	}
	p.Say("Damage reduction stops %d of %d.", hit.amount-taken, hit.amount)
	if pool.Known {
		p.Say("It has %s left.", sheets.Count(pool.N, "point"))
	}
	p.Report("taken", sheets.WholeValue(taken))
	return taken
}
