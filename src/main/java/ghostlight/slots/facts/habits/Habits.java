package ghostlight.slots.facts.habits;

import ghostlight.model.Claim;
import ghostlight.model.Form;
import ghostlight.model.Link;
import ghostlight.model.Message;
import ghostlight.model.Relation;
import ghostlight.model.SlotKey;
import ghostlight.slots.facts.habits.Habit.Phase;
import ghostlight.slots.facts.odds.LinkSign;
import ghostlight.slots.facts.odds.Odds;
import ghostlight.slots.facts.odds.Pairing;
import ghostlight.slots.facts.people.Said;
import ghostlight.slots.facts.people.Subject;
import ghostlight.slots.facts.prose.Quote;
import ghostlight.slots.facts.prose.Rarity;
import ghostlight.slots.facts.prose.TermSet;
import ghostlight.slots.facts.prose.TopicIndex;
import ghostlight.slots.facts.prose.Topics;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Links what a person does or has to the later statement that it is over, or that something else has its place. */
public final class Habits {

    /** The share of the older clause that a change must name, so that it ends the habit and not a detail of it. */
    private static final double MIN_NAMED = 0.2;

    /** A longer passage of notes is a pasted document or conversation, whose "I" could be anyone. */
    private static final int LONGEST_NOTE = 600;

    private final Rarity rarity;
    private final Odds<LinkSign> odds;
    private final Map<String, TopicIndex<Said<Habit>>> byPerson = new HashMap<>();
    private final List<Link> links = new ArrayList<>();

    private Habits(Rarity rarity, Odds<LinkSign> odds) {
        this.rarity = rarity;
        this.odds = odds;
    }

    public static List<Link> link(List<Said<Habit>> habits, Rarity rarity) {
        return link(habits, rarity, Pairing.FITTED);
    }

    public static List<Link> link(List<Said<Habit>> habits, Rarity rarity, Odds<LinkSign> odds) {
        Habits linker = new Habits(rarity, odds);
        habits.stream()
                .filter(Habits::isAboutAPerson)
                .sorted(Said.oldestFirst())
                .forEach(linker::add);
        return linker.links;
    }

    private void add(Said<Habit> newer) {
        TopicIndex<Said<Habit>> index = byPerson.computeIfAbsent(newer.person().key(), key -> new TopicIndex<>());
        Habit habit = newer.what();
        if (habit.changes()) {
            for (Said<Habit> older : index.candidates(habit.topic())) {
                double chance = chanceOf(newer, older);
                if (chance >= Odds.SURE_ENOUGH) {
                    index.remove(older);
                    links.add(linkOf(newer, older, chance));
                }
            }
        }
        if (habit.phase() != Phase.FINISHED) {
            index.add(newer, habit.topic());
        }
    }

    private double chanceOf(Said<Habit> newer, Said<Habit> older) {
        Habit now = newer.what();
        Habit was = older.what();
        boolean reversed = reverses(now, was);
        if (!(reversed || displaces(now, was) || relocates(now, was)) || !newer.follows(older)) {
            return 0;
        }
        Pairing pairing = new Pairing(newer, older).with(LinkSign.HABIT, true).with(LinkSign.END_IMPLIED, !reversed);
        return (reversed ? pairing.naming(now.topic(), was.topic(), rarity) : pairing.rivalling(now.clause()))
                .chanceBy(odds);
    }

    private boolean reverses(Habit newer, Habit older) {
        return newer.holds() != older.holds()
                && (newer.phase() != Phase.FINISHED || older.phase() == Phase.UNDER_WAY)
                && newer.topic().isWithin(older.topic())
                && rarity.coverage(older.topic(), newer.topic()) >= MIN_NAMED;
    }

    /** Another thing for the same purpose. */
    private static boolean displaces(Habit newer, Habit older) {
        return newer.holds()
                && older.holds()
                && !newer.purpose().isEmpty()
                && newer.purpose().equals(older.purpose())
                && !nameTheSame(newer.thing(), older.thing());
    }

    /** The same thing, done at another place or with another product: "takes lessons at Northside", then "at Blue Door these days". */
    private static boolean relocates(Habit newer, Habit older) {
        if (newer.phase() != Phase.SWITCHED
                || !older.holds()
                || newer.names().isEmpty()
                || older.names().isEmpty()
                || newer.names().meets(older.names())) {
            return false;
        }
        TermSet done = newer.topic().without(newer.names());
        TermSet doneBefore = older.topic().without(older.names());
        return done.meets(doneBefore) && (done.isWithin(doneBefore) || doneBefore.isWithin(done));
    }

    /** "Works at Kestrel Robotics" and "a new job at Kestrel Robotics" are one thing told twice. */
    private static boolean nameTheSame(TermSet one, TermSet other) {
        return 2 * one.sharedWith(other) > Math.min(one.size(), other.size());
    }

    /** In notes, a line with no subject is seldom about a person. */
    private static boolean isAboutAPerson(Said<Habit> said) {
        Subject subject = said.what().subject();
        boolean ownSubject = subject.kind() != Subject.Kind.UNSAID
                && said.memory()
                        .text()
                        .startsWith(subject.name(), said.what().clause().start());
        return said.memory().form() == Form.RECORD
                || (ownSubject && said.memory().text().length() <= LONGEST_NOTE);
    }

    private static Link linkOf(Said<Habit> newer, Said<Habit> older, double confidence) {
        String news = Quote.of(newer.what().clause().of(newer.memory().text()));
        Message reason = Message.of(
                "facts.ended", Quote.of(older.what().clause().of(older.memory().text())), news);
        return Link.inferred(claimOf(newer), claimOf(older), Relation.SUPERSEDES, confidence, reason);
    }

    private static Claim claimOf(Said<Habit> said) {
        Habit habit = said.what();
        String wording = Quote.of(habit.wording().of(said.memory().text()));
        SlotKey slot = said.slot("habit/" + Topics.key(habit.topic()), wording);
        return habit.holds() ? said.claim(habit.clause(), slot, wording) : said.ending(habit.clause(), slot, wording);
    }
}
