package dice

import (
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"
)

// A Throw is a handful of dice that are rolled together.
type Throw struct {
	Purpose string
	Sides   []int // one entry for each die
	// At a table, Who names the one who throws them, and Party is set for a player's character.
	Who   string
	Party bool

	begins *Expr // whose first dice they are
	summed bool  // the rule only adds them up
}

// A Source decides what dice show.
type Source interface {
	// Faces returns one face for each die of the throw.
	Faces(Throw) ([]int, error)
}

type random struct{ rng *rand.Rand }

// Random returns dice that are different every time.
func Random() Source { return Seeded(rand.Uint64()) }

// Seeded returns dice that show the same faces for the same seed.
func Seeded(seed uint64) Source {
	return random{rand.New(rand.NewPCG(seed, 0x6d7573746572))}
}

func (r random) Faces(throw Throw) ([]int, error) {
	faces := make([]int, len(throw.Sides))
	for i, sides := range throw.Sides {
		faces[i] = r.rng.IntN(sides) + 1
	}
	return faces, nil
}

// Typed is a Source of faces that a player rolled by hand, used in order.
type Typed struct {
	Left []int
	// Rest rolls once Left has run out. Without it that is a *MissingError.
	Rest Source
}

// Faces implements Source.
func (t *Typed) Faces(throw Throw) ([]int, error) {
	have := min(len(t.Left), len(throw.Sides))
	faces := make([]int, have, len(throw.Sides))
	for i := range faces {
		if err := checkFace(t.Left[i], throw.Sides[i]); err != nil {
			return nil, fmt.Errorf("%w (%s)", err, throw.Purpose)
		}
		faces[i] = t.Left[i]
	}
	t.Left = t.Left[have:]
	if have == len(throw.Sides) {
		return faces, nil
	}
	lacking := throw
	if have > 0 {
		lacking = Throw{Purpose: throw.Purpose, Sides: throw.Sides[have:], Who: throw.Who, Party: throw.Party}
	}
	if t.Rest == nil {
		return nil, &MissingError{lacking}
	}
	rest, err := t.Rest.Faces(lacking)
	return append(faces, rest...), err
}

// A MissingError says which dice a Typed source still needs.
type MissingError struct{ Throw }

func (e *MissingError) Error() string {
	return fmt.Sprintf("too few dice were given: a d%d is still needed (%s)", e.Sides[0], e.Purpose)
}

// ParseFaces reads faces separated by commas or spaces. "00" is 100, as on
// percentile dice.
func ParseFaces(text string) ([]int, error) {
	var faces []int
	for _, word := range strings.Fields(strings.ReplaceAll(text, ",", " ")) {
		face, err := strconv.Atoi(word)
		if err != nil {
			return nil, fmt.Errorf("%q is not a number that a die can show", word)
		}
		if word == "00" {
			face = 100
		}
		faces = append(faces, face)
	}
	return faces, nil
}

func checkFace(face, sides int) error {
	if face < 1 || face > sides {
		return fmt.Errorf("a d%d shows 1 to %d, not %d", sides, sides, face)
	}
	return nil
}

// FormatFaces writes faces as ParseFaces reads them.
func FormatFaces(faces []int) string { return joinFaces(faces, ", ") }

func joinFaces(faces []int, separator string) string {
	texts := make([]string, len(faces))
	for i, face := range faces {
		texts[i] = strconv.Itoa(face)
	}
	return strings.Join(texts, separator)
}
