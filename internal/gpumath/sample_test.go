package gpumath_test

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/gpuopt/gpuopt/internal/floats"
)

// A format is a float type of the gpu dialect.
type format struct {
	floats.Format
	name                string
	bits, digits        int
	lowestPower, maxExp int // the floats lie from 2^lowestPower up to 2^maxExp
}

var (
	f16  = format{floats.F16, "f16", 16, 11, -24, 16}
	bf16 = format{floats.BF16, "bf16", 16, 8, -133, 128}
	f32  = format{floats.F32, "f32", 32, 24, -149, 128}
	f64  = format{floats.F64, "f64", 64, 53, -1074, 1024}
)

// nearest rounds to the format. All NaNs become one, as their signs mean nothing.
func (t format) nearest(x float64) float64 {
	if math.IsNaN(x) {
		return math.NaN()
	}
	return t.Value(t.Round(x))
}

func (t format) ulp(x float64) float64 {
	if x == 0 {
		return math.Ldexp(1, t.lowestPower)
	}
	return math.Ldexp(1, max(math.Ilogb(x)+1-t.digits, t.lowestPower))
}

// A sampler draws numbers of a format.
type sampler struct {
	*rand.Rand
	format
}

// A source draws a point, which need not be rounded to the format.
type source func(s sampler) point

func (s sampler) between(from, to float64) float64 {
	return from + (to-from)*s.Float64()*(1-0x1p-20*s.Float64()) // The second draw fills the last bits.
}

func (s sampler) sign() float64 { return float64(2*s.IntN(2) - 1) }

// scaled returns a number of either sign whose exponent is in a range.
func (s sampler) scaled(from, to int) float64 {
	return math.Ldexp(s.sign()*s.between(1, 2), from+s.IntN(to-from))
}

// near returns x with any number of its digits changed.
func (s sampler) near(x float64) float64 { return x + x*s.scaled(-s.digits, -2) }

func (s sampler) anyBits() float64 { return s.Value(s.Uint64() >> (64 - s.bits)) }

// landmarks are where functions have their zeros and poles, or algorithms their seams.
var landmarks = []float64{1, 1, 0.5, 2, math.Sqrt2, math.Sqrt2 / 2, 0.25, 0.41, 0.75, 1.5, math.Ln2 / 2, math.Pi / 4}

var everywhere = []func(s sampler) float64{
	sampler.anyBits,
	func(s sampler) float64 { return s.scaled(s.lowestPower, s.lowestPower+s.digits+2) },
	func(s sampler) float64 { return s.scaled(s.maxExp-4, s.maxExp) },
	func(s sampler) float64 { return s.scaled(-s.digits-4, s.digits+4) },
	func(s sampler) float64 { return s.scaled(-5, 5) },
	func(s sampler) float64 { return s.scaled(-2, 2) },
	func(s sampler) float64 { return s.between(-1, 1) },
	func(s sampler) float64 { return s.between(0, 2) },
	func(s sampler) float64 { return s.sign() * s.near(landmarks[s.IntN(len(landmarks))]) },
}

func anywhere(s sampler) point {
	return point{everywhere[s.IntN(len(everywhere))](s), everywhere[s.IntN(len(everywhere))](s)}
}

// exponent returns the base-2 logarithm of a float, and often of one at an end of the range.
func (s sampler) exponent() float64 {
	low, high := float64(s.lowestPower), float64(s.maxExp)
	return [...]float64{s.between(low, high), s.between(low-2, low+float64(s.digits)+2), s.between(high-2, high+2)}[s.IntN(3)]
}

func logsOfFloats(logOfTwo float64) source {
	return func(s sampler) point { return point{x: s.exponent() * logOfTwo} }
}

// whereOneIsLost draws the logarithm of a number from which 1 can only just not be taken exactly.
func whereOneIsLost(s sampler) point {
	return point{x: (float64(s.digits) + s.between(-1, 3)) * math.Ln2}
}

func alike(s sampler) point {
	x := anywhere(s).x
	return point{x, x * s.scaled(-3, 3)}
}

func nearHalves(s sampler) point {
	x := math.Round(s.scaled(0, s.digits)) + 0.5
	return point{x: x + float64(s.IntN(3)-1)*s.ulp(x)}
}

func nearMultiples(s sampler) point {
	y := anywhere(s).y
	return point{y * math.Round(s.scaled(0, s.digits)), y}
}

func powersInRange(s sampler) point {
	x := s.nearest(math.Abs(anywhere(s).x))
	return point{x, s.exponent() * math.Ln2 / math.Log(x)}
}

func wholePowers(s sampler) point {
	p := powersInRange(s)
	return point{-p.x, math.Round(p.y)}
}

// nearestToQuarterTurn is, for each format, the number that reduction cancels most of.
var nearestToQuarterTurn = map[format]float64{f32: 16367173 * 0x1p72, f64: 6381956970095103 * 0x1p797}

func nearQuarterTurns(s sampler) point {
	if s.IntN(50) == 0 {
		return point{x: math.Ldexp(nearestToQuarterTurn[s.format], s.IntN(3))}
	}
	return point{x: math.Round(s.scaled(0, s.digits)) * math.Pi / 2}
}

// edges returns the values at which C99 has special cases, and their neighbours.
func (t format) edges() []float64 {
	lowest, whole := math.Ldexp(1, t.lowestPower), math.Ldexp(1, t.digits)
	positive := []float64{
		0, lowest, lowest * (whole/2 - 1), lowest * whole / 2, 0.5, 1 - 1/whole, 1, 1 + 2/whole, 2, 2.5, 3,
		whole/2 - 0.5, whole - 1, whole, t.Value(t.Infinity() - 1), math.Inf(1),
	}
	all := []float64{math.NaN()}
	for _, x := range positive {
		all = append(all, x, -x)
	}
	return all
}

// points returns every combination of edges, and n points more, the same in every run.
func (f function) points(t format, n int) []point {
	points := make([]point, 0, n)
	ys := []float64{0}
	if f.operands == 2 {
		ys = t.edges()
	}
	for _, x := range t.edges() {
		for _, y := range ys {
			points = append(points, point{x, y})
		}
	}
	s := sampler{rand.New(rand.NewPCG(1, uint64(n))), t}
	sources := slices.Concat(f.hard, []source{anywhere, anywhere})
	for i := range n {
		p := sources[i%len(sources)](s)
		points = append(points, point{t.nearest(p.x), t.nearest(p.y)})
	}
	return points
}
