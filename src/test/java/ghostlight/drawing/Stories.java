package ghostlight.drawing;

import ghostlight.model.Analysis;
import ghostlight.model.Audit;
import ghostlight.model.Claim;
import ghostlight.model.Conversation;
import ghostlight.model.Dated;
import ghostlight.model.Finding;
import ghostlight.model.Link;
import ghostlight.model.Memory;
import ghostlight.model.Mention;
import ghostlight.model.Message;
import ghostlight.model.Period;
import ghostlight.model.Query;
import ghostlight.model.Recall;
import ghostlight.model.Relation;
import ghostlight.model.Severity;
import ghostlight.model.SinceLastTime;
import ghostlight.model.Slot;
import ghostlight.model.SlotKey;
import ghostlight.model.Span;
import ghostlight.model.StoreInfo;
import ghostlight.model.Survey;
import ghostlight.model.Turn;
import ghostlight.model.Upkeep;
import ghostlight.testing.TestMemories;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Slots for pictures to draw, one for each shape that a history can have. */
public final class Stories {
    public static final Instant NOW = Instant.parse("2026-06-20T12:00:00Z");

    private final String name;
    private final List<Period> periods = new ArrayList<>();
    private final List<Link> links = new ArrayList<>();

    private Stories(String name) {
        this.name = name;
    }

    public static Stories of(String name) {
        return new Stories(name);
    }

    /** Times are ISO dates or instants, or null. */
    public Stories past(String value, String from, String until) {
        return add(value, from, until, true, false);
    }

    public Stories ghost(String value, String from, String until) {
        return add(value, from, until, true, true);
    }

    public Stories current(String value, String from) {
        return add(value, from, null, false, false);
    }

    public Stories link(int older, int newer, Relation relation) {
        Message reason = Message.of("picture.trail.named", "a later note gives another value for the same subject");
        links.add(Link.inferred(claim(newer), claim(older), relation, 0.9, reason));
        return this;
    }

    /** Each replaced value is superseded by the next. */
    public Slot inOrder() {
        for (int i = 0; i + 1 < periods.size(); i++) {
            if (periods.get(i).replaced()) {
                link(i, i + 1, Relation.SUPERSEDES);
            }
        }
        return slot();
    }

    public Slot slot() {
        return new Slot(name, name, Memory.DEFAULT_SCOPE, List.of(), periods, links);
    }

    public static Slot moved() {
        return of("Ines · home")
                .past("Porto", "2026-01-05", "2026-02-20")
                .ghost("Leeds", "2026-02-20", "2026-04-11")
                .current("Tallinn", "2026-04-11")
                .inOrder();
    }

    public static Slot undatedGhost() {
        return of("Greenhouse · watering")
                .ghost("The timer waters all four beds every morning at six, for twenty minutes", null, "2026-05-02")
                .current("drip line, on demand", "2026-05-02")
                .inOrder();
    }

    public static Slot allUndated() {
        return of("仓库 · 负责人")
                .ghost("老周", null, null)
                .past("小林", null, null)
                .current("阿梅", null)
                .inOrder();
    }

    public static Slot undatedSuccessor() {
        return of("Choir · room")
                .ghost("crypt", "2026-03-01", null)
                .current("vestry", null)
                .inOrder();
    }

    public static Slot secondsApart() {
        return of("Kiln · target")
                .ghost("900 °C", "2024-03-01T09:00:01Z", "2024-03-01T09:00:04Z")
                .ghost("950 °C", "2024-03-01T09:00:04Z", "2024-03-01T09:00:05Z")
                .current("1020 °C", "2024-03-01T09:00:05Z")
                .inOrder();
    }

    public static Slot sameDay() {
        return of("Ferry · berth")
                .past("north", "2026-06-01", "2026-06-01")
                .ghost("east", "2026-06-01", "2026-06-01")
                .current("west", "2026-06-01")
                .inOrder();
    }

    public static Slot conflicting() {
        return of("Ines · dentist")
                .past("Dr Aho", "2026-01-10", "2026-03-01")
                .current("Dr Birk", "2026-03-01")
                .current("Dr Cole", "2026-03-01")
                .link(0, 1, Relation.SUPERSEDES)
                .link(0, 2, Relation.SUPERSEDES)
                .link(1, 2, Relation.CONFLICTS)
                .slot();
    }

    public static Slot oneEventRetiresMany() {
        Stories story = of("Courier");
        IntStream.range(0, 6).forEach(i -> story.ghost("book the van, rule " + i, null, "2026-05-20"));
        story.current("cargo bike", "2026-05-20");
        IntStream.range(0, 6).forEach(i -> story.link(i, 6, Relation.SUPERSEDES));
        return story.slot();
    }

    public static Slot manyValued(int count) {
        Stories story = of("Ines · languages");
        IntStream.range(0, count).forEach(i -> story.current("language " + i, day(i)));
        IntStream.range(1, count).forEach(i -> story.link(0, i, Relation.COEXISTS));
        return story.slot();
    }

    public static Slot longChain(int count) {
        Stories story = of("Dock A · pallet");
        IntStream.range(0, count - 1).forEach(i -> story.ghost("P" + i, day(i), day(i + 1)));
        return story.current("P" + (count - 1), day(count - 1)).inOrder();
    }

    public static List<Slot> manySlots(int count) {
        return IntStream.range(0, count)
                .mapToObj(i -> of("Shelf " + i)
                        .ghost("bolts", i % 3 == 0 ? null : day(i % 97), day(100 + i % 150))
                        .current("washers", day(100 + i % 150))
                        .inOrder())
                .toList();
    }

    public static List<Slot> everyShape() {
        return List.of(
                moved(),
                undatedGhost(),
                allUndated(),
                undatedSuccessor(),
                secondsApart(),
                sameDay(),
                conflicting(),
                oneEventRetiresMany(),
                manyValued(40),
                longChain(256));
    }

    /** Queries about {@link #moved}: one answered well, and one misled by a recalled ghost. */
    public static List<Query> queries() {
        String slot = moved().id();
        List<Mention> misleading = List.of(
                new Mention("trip", 1, "Leeds", new Span(18, 23), null, true, false, 2),
                new Mention("trip", 3, "Leeds", null, slot + "#1", true, false, 0),
                new Mention("trip", 4, "Leeds", new Span(12, 17), null, true, false, -1));
        return List.of(
                new Query(
                        "early",
                        1,
                        "Where do I live?",
                        time("2026-03-10"),
                        slot,
                        Query.View.CURRENT,
                        Query.Answer.CURRENT,
                        2,
                        null,
                        List.of()),
                new Query(
                        "trip",
                        3,
                        "Which airport is nearest to my home?",
                        time("2026-05-30"),
                        slot,
                        Query.View.CURRENT,
                        Query.Answer.STALE,
                        4,
                        Query.Layer.BANK,
                        misleading));
    }

    public static List<Conversation> conversations() {
        Recall recall = new Recall(moved().id() + "#1", null, "Ines · home: Leeds", false);
        return List.of(
                new Conversation(
                        "early",
                        null,
                        "early.jsonl",
                        List.of(turn(1, "Where do I live?", List.of()), turn(2, "In Leeds.", List.of()))),
                new Conversation(
                        "trip",
                        null,
                        "trip.jsonl",
                        List.of(
                                turn(1, "The market was in Leeds again.", List.of()),
                                turn(2, "That sounds like a good day out.", List.of()),
                                turn(3, "Which airport is nearest to my home?", List.of(recall)),
                                turn(4, "You live in Leeds, so fly from there.", List.of()))));
    }

    /** An audit of those slots, with a memory for each claim and a finding for each ghost. */
    public static Audit audit(List<Slot> slots) {
        List<Memory> memories = new ArrayList<>();
        List<Finding> findings = new ArrayList<>();
        for (Slot slot : slots) {
            for (Period period : slot.periods()) {
                String id = period.claims().get(0).memoryId();
                String text = slot.name() + ": " + period.value();
                memories.add(
                        period.from() == null
                                ? TestMemories.standing(id, text)
                                : TestMemories.record(id, text, Words.day(period.from())));
                if (period.ghost()) {
                    findings.add(finding("ghost-memory", slot, List.of(id), null));
                }
            }
        }
        boolean asked = slots.contains(moved());
        if (asked) {
            findings.add(finding(
                    "stale-answer",
                    moved(),
                    List.of(moved().id() + "#1"),
                    queries().get(1)));
        }
        return new Audit(
                new StoreInfo(
                        "ledger",
                        Message.of("picture.timeline"),
                        Path.of("memories.jsonl").toAbsolutePath()),
                NOW,
                "builtin",
                new Analysis(memories, slots, List.of(), List.of()),
                asked ? conversations() : List.of(),
                asked ? queries() : List.of(),
                findings,
                List.of(),
                Survey.NOTHING,
                Upkeep.NONE,
                SinceLastTime.FIRST_TIME,
                null);
    }

    /** The same memories with no findings, and with what the audit knows beside them. */
    public static Audit knowing(
            Audit plain,
            List<Message> notices,
            Survey survey,
            Upkeep upkeep,
            SinceLastTime since,
            Audit.Totals totals) {
        return new Audit(
                plain.store(),
                plain.now(),
                plain.engine(),
                plain.analysis(),
                List.of(),
                List.of(),
                List.of(),
                notices,
                survey,
                upkeep,
                since,
                totals);
    }

    private static Finding finding(String rule, Slot slot, List<String> memories, Query query) {
        return new Finding(
                rule + memories,
                rule,
                query == null ? Severity.MEDIUM : Severity.HIGH,
                Message.of("picture.trail.named", slot.name()),
                slot.scope(),
                slot.id(),
                memories,
                List.of(),
                List.of(),
                query,
                List.of(),
                null,
                null,
                1);
    }

    private static Turn turn(int number, String text, List<Recall> recalls) {
        return new Turn(
                number, number % 2 == 1 ? Turn.Speaker.USER : Turn.Speaker.ASSISTANT, text, null, recalls, false);
    }

    private Stories add(String value, String from, String until, boolean replaced, boolean ghost) {
        Dated dated = from == null ? null : new Dated(time(from), Dated.Basis.RECORD);
        Claim claim = new Claim(
                name + "#" + periods.size(),
                Span.whole(name + ": " + value),
                new SlotKey(name, name),
                value,
                null,
                dated);
        periods.add(new Period(value, time(from), time(until), List.of(claim), replaced, ghost));
        return this;
    }

    private Claim claim(int period) {
        return periods.get(period).claims().get(0);
    }

    private static String day(int number) {
        return LocalDate.of(2025, 9, 1).plusDays(number).toString();
    }

    private static Instant time(String text) {
        return text == null ? null : Instant.parse(text.contains("T") ? text : text + "T00:00:00Z");
    }
}
