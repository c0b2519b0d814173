package ghostlight.drawing.timeline;

import ghostlight.drawing.Legend;
import ghostlight.drawing.Part;
import ghostlight.drawing.SlotValue;
import ghostlight.i18n.Messages;
import ghostlight.model.Query;
import ghostlight.model.Slot;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The history of some slots, laid out for no size in particular. It never changes, so any thread may build it. */
public final class Timeline {
    private final List<Slot> slots;
    private final Instant now;
    private final TreeSet<Instant> changes = new TreeSet<>();
    private final TimeScale scale;
    private final List<Lane> lanes = new ArrayList<>();
    private final List<Part> entries = new ArrayList<>();
    private final Legend legend;
    private final List<Instant> changesInOrder;
    private final double[] tops;
    private final int valueCount;

    /** Takes from {@code queries} those that ask for one of the slots. */
    public Timeline(List<Slot> slots, List<Query> queries, Instant now) {
        this.now = now;
        this.slots = List.copyOf(slots);
        Map<String, List<Query>> asked = new HashMap<>();
        slots.forEach(slot -> asked.put(slot.id(), new ArrayList<>()));
        List<Query> relevant = queries.stream()
                .filter(query -> asked.containsKey(query.slotId()))
                .toList();
        relevant.forEach(
                query -> Objects.requireNonNull(asked.get(query.slotId())).add(query));
        List<List<Start>> starts =
                slots.stream().map(slot -> Start.of(slot, now)).toList();
        List<Start> allStarts = starts.stream().flatMap(List::stream).toList();
        allStarts.stream().filter(start -> !start.undated()).forEach(start -> changes.add(start.timeOr(now)));
        scale = scaleFor(allStarts, relevant, slots.size() == 1);
        for (int i = 0; i < slots.size(); i++) {
            Slot slot = slots.get(i);
            Lane lane = Lane.of(slot, starts.get(i), asked.getOrDefault(slot.id(), List.of()), scale);
            lanes.add(lane);
            entries.addAll(lane.values());
            lane.ticks().forEach(entries::add);
        }
        legend = legendOfWhatIsShown();
        changesInOrder = List.copyOf(changes);
        valueCount = lanes.stream().mapToInt(lane -> lane.values().size()).sum();
        tops = new double[lanes.size() + 1];
        for (int i = 0; i < lanes.size(); i++) {
            tops[i + 1] = tops[i] + lanes.get(i).height();
        }
    }

    private TimeScale scaleFor(List<Start> starts, List<Query> queries, boolean oneSlot) {
        List<Start> places = new ArrayList<>(starts);
        if (queries.stream().anyMatch(query -> query.time() == null)) {
            places.add(new Start(null, 0));
        }

        List<Instant> times = new ArrayList<>(List.of(now));
        if (!changes.isEmpty() && !changes.last().isBefore(now)) {
            // A value that begins now or later still needs a stretch to stand on.
            times.add(changes.last().plusNanos(1));
        }
        Instant first = changes.isEmpty() || changes.first().isAfter(now) ? now : changes.first();
        List<Instant> asked = queries.stream()
                .map(Query::time)
                .filter(Objects::nonNull)
                .sorted()
                .toList();
        if (!asked.isEmpty()) {
            Stream.of(asked.get(0), asked.get(asked.size() - 1))
                    .filter(time -> time.isBefore(first) || time.isAfter(now))
                    .forEach(times::add);
        }
        return new TimeScale(places, times, oneSlot);
    }

    private Legend legendOfWhatIsShown() {
        List<Legend.Entry> shown = new ArrayList<>();
        lanes.stream()
                .flatMap(lane -> lane.values().stream())
                .map(SlotValue::state)
                .distinct()
                .sorted()
                .forEach(state -> shown.add(Legend.Entry.of(state)));
        lanes.stream()
                .flatMap(Lane::ticks)
                .collect(Collectors.toMap(Tick::glyph, tick -> tick, (first, second) -> first, TreeMap::new))
                .forEach((glyph, tick) -> shown.add(new Legend.Entry(glyph, tick.kind())));
        if (!scale.even()) {
            shown.add(new Legend.Entry(null, Messages.text("picture.uneven")));
        }
        return new Legend(shown);
    }

    /** Every value and tick, slot by slot: the picture as a list. */
    public List<Part> entries() {
        return Collections.unmodifiableList(entries);
    }

    public int laneCount() {
        return lanes.size();
    }

    public List<Slot> slots() {
        return slots;
    }

    /** The latest change before that time, or the first of all. */
    public Instant changeBefore(Instant time) {
        return Objects.requireNonNullElse(
                changes.lower(time.minusMillis(1)), scale.knots().get(0));
    }

    /** The first change after that time, or the present. */
    public Instant changeAfter(Instant time) {
        return Objects.requireNonNullElse(changes.higher(time.plusMillis(1)), now);
    }

    public Instant now() {
        return now;
    }

    /** The dates on which a value began, in order. */
    List<Instant> changes() {
        return changesInOrder;
    }

    int valueCount() {
        return valueCount;
    }

    /** How far below the first lane that one begins; past the last, where they all end. */
    double topOf(int lane, boolean titled) {
        return tops[lane] + (titled ? lane * Lane.TITLE : 0);
    }

    TimeScale scale() {
        return scale;
    }

    List<Lane> lanes() {
        return lanes;
    }

    Legend legend() {
        return legend;
    }

    double positionOf(Tick tick) {
        Instant time = tick.query().time();
        return time == null ? scale.undated() : scale.at(time);
    }
}
