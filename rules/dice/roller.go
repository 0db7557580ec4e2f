// Package dice reads dice notation, rolls it, works out its exact odds, and
// rolls on tables. The faces always come from a Source that is passed in.
package dice

// A Roller rolls dice from a Source and remembers every face.
type Roller struct {
	source Source
	rolled []int
	quiet  bool
}

// NewRoller returns a Roller that draws on source.
func NewRoller(source Source) *Roller { return &Roller{source: source} }

// NewQuietRoller returns a Roller for play that nobody will read of. It remembers no face, and its results have no Text.
func NewQuietRoller(source Source) *Roller { return &Roller{source: source, quiet: true} }

// Die rolls one die. The purpose is shown to a player who rolls by hand.
func (r *Roller) Die(sides int, purpose string) (int, error) {
	faces, err := r.Together(purpose, sides)
	if err != nil {
		return 0, err
	}
	return faces[0], nil
}

// Together rolls a die for each of sides, in one throw.
func (r *Roller) Together(purpose string, sides ...int) ([]int, error) {
	return r.Throw(Throw{Purpose: purpose, Sides: sides})
}

// Throw is Together for a throw that is passed on from another Roller.
func (r *Roller) Throw(throw Throw) ([]int, error) {
	faces, err := r.source.Faces(throw)
	if err != nil {
		return nil, err
	}
	if !r.quiet {
		r.rolled = append(r.rolled, faces...)
	}
	return faces, nil
}

// Rolled returns every face so far, in order. It is never nil.
func (r *Roller) Rolled() []int { return append([]int{}, r.rolled...) }
