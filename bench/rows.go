package main

// A row is one line of the table.
type row struct {
	work, measure string
	targets       []target
}

// A target is the most that a figure may be, or its ratio to another's.
type target struct {
	who     contender
	limit   float64
	against contender
}

func atMost(limit float64) target { return target{who: recess, limit: limit} }

func times(limit float64, against contender) target { return target{recess, limit, against} }

// bestPeer stands for whichever peer had the least figure in a pair.
const bestPeer contender = "the best peer"

// rows are in the order in which they are declared.
var rows []*row

func newRow(work, measure string, targets ...target) *row {
	rows = append(rows, &row{work, measure, targets})
	return rows[len(rows)-1]
}

const (
	fewRooms   = "50 rooms of 4, 200 moves/s"
	manyRooms  = "500 rooms of 4, 2,000 moves/s"
	busyRooms  = "500 rooms of 4, 8,000 moves/s"
	idleRooms  = "2,500 rooms of 4, 2,000 moves/s"
	syncRooms  = "500 rooms of 4, 2,000 moves/s, embedded store"
	smallCrowd = "500 spectators, 10 moves/s"
	largeCrowd = "5,000 spectators, 10 moves/s"
	mixedCrowd = "5,000 spectators, and 100 rooms beside"
	rushCrowd  = "5,000 spectators, 100 moves/s"
	seated     = "10,000 seated connections"
	neighbours = "100 rooms of 4, 400 moves/s"
	bigLadder  = "A ladder of 1,000 on two hubs"
)

var (
	quietRows = newMoveRows(fewRooms, nil, []target{times(3, centrifugeRedis)}, nil)
	usualRows = newMoveRows(manyRooms,
		[]target{times(0.55, centrifugeRedis), times(1, colyseus), {recessDeltas, 1.05, recess}},
		[]target{times(3, centrifugeRedis)}, []target{times(1, colyseus)})
	roomsBytes     = newRow(manyRooms, "bytes a delivery")
	roomsSnapshots = newRow(manyRooms, "snapshots made meanwhile")
	busyMemory     = newRow(manyRooms, "resident KiB a connection", times(1, centrifugeRedis))
	busyRows       = newMoveRows(busyRooms,
		[]target{times(0.55, centrifugeRedis), times(1, colyseus), {recessDeltas, 1.05, recess}},
		nil, []target{times(1, colyseus)})
	sparseRows  = newMoveRows(idleRooms, nil, nil, nil)
	embeddedP99 = newRow(syncRooms, "p99, ms", atMost(25))

	aloneP99          = newRow(neighbours, "p99 alone, ms")
	besideReplay      = newRow(neighbours, "times that, beside long replays", atMost(2))
	besideTerm        = newRow(neighbours, "beside a term's downloads", atMost(2))
	besideCompetition = newRow(neighbours, "beside a round of 2,000, and both of those", atMost(2))

	smallCrowdCPU = newRow(smallCrowd, "CPU a delivery, µs")
	smallCrowdLag = newRow(smallCrowd, "last spectator's lag, p99, ms")
	crowdCPU      = newRow(largeCrowd, "CPU a delivery, µs", times(0.9, bestPeer))
	crowdLag      = newRow(largeCrowd, "last spectator's lag, p99, ms")
	besideP99     = newRow(mixedCrowd, "small rooms' p99, ms", atMost(25))
	watchedP99    = newRow(mixedCrowd, "watched players' p99, ms", atMost(25))
	rushLag       = newRow(rushCrowd, "last spectator's lag, p99, ms", atMost(150))
	// A lag that is one sweep varies by a tenth or two from one second to the next.
	rushGrowth = newRow(rushCrowd, "its median in the last third, over that in the first", atMost(1.25))

	residentMemory = newRow(seated, "resident KiB each", times(0.7, centrifugeRedis))
	liveMemory     = newRow(seated, "live heap and stack KiB each", times(0.7, centrifugeRedis))

	ladderPaired   = newRow(bigLadder, "start, pair and answer, ms", atMost(200))
	ladderSeated   = newRow(bigLadder, "until all have their table, ms", atMost(1000))
	ladderTraffic  = newRow(bigLadder, "KB/s to the busiest pupil", atMost(5))
	ladderReopened = newRow(bigLadder, "opening on a fresh hub, ms", atMost(500))
)

// moveRows are what is measured of all small rooms.
type moveRows struct{ cpu, p50, p99 *row }

func newMoveRows(work string, cpu, p50, p99 []target) moveRows {
	return moveRows{newRow(work, "CPU a move, µs", cpu...), newRow(work, "p50, ms", p50...), newRow(work, "p99, ms", p99...)}
}
