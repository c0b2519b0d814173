package ghostlight.slots.facts.habits;

import ghostlight.model.Form;
import ghostlight.model.Link;
import ghostlight.model.Message;
import ghostlight.model.Relation;
import ghostlight.model.SlotKey;
import ghostlight.model.Span;
import ghostlight.slots.facts.people.Said;
import ghostlight.slots.facts.people.Subject;
import ghostlight.slots.facts.prose.Quote;
import ghostlight.slots.facts.prose.Rarity;
import ghostlight.slots.facts.prose.TopicIndex;
import ghostlight.slots.facts.prose.Topics;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Links what a person does or has to the later statement that it is over. */
public final class Habits {
    private static final double CONFIDENCE = 0.85;

    /** The share of the older clause that the ending must name, so that it ends the habit and not a detail of it. */
    private static final double MIN_NAMED = 0.3;

    private Habits() {}

    public static List<Link> link(List<Said<Habit>> habits, Rarity rarity) {
        Map<String, TopicIndex<Said<Habit>>> byPerson = new HashMap<>();
        List<Link> links = new ArrayList<>();
        for (Said<Habit> newer : habits.stream()
                .filter(Habits::isAboutAPerson)
                .sorted(Said.oldestFirst())
                .toList()) {
            TopicIndex<Said<Habit>> index =
                    byPerson.computeIfAbsent(newer.person().key(), key -> new TopicIndex<>());
            Set<String> topic = newer.what().topic();
            if (!newer.what().ended()) {
                index.add(newer, topic);
                continue;
            }
            for (Said<Habit> older : index.candidates(topic)) {
                Set<String> olderTopic = older.what().topic();
                if (newer.follows(older)
                        && olderTopic.containsAll(topic)
                        && rarity.coverage(olderTopic, topic) >= MIN_NAMED) {
                    index.remove(older);
                    links.add(linkOf(newer, older));
                }
            }
        }
        return links;
    }

    /** In notes, a line with no subject is seldom about a person. */
    private static boolean isAboutAPerson(Said<Habit> said) {
        return said.memory().form() == Form.RECORD || said.what().subject().kind() != Subject.Kind.UNSAID;
    }

    private static Link linkOf(Said<Habit> newer, Said<Habit> older) {
        String habit = Quote.of(older.what().wording());
        SlotKey slot = older.person().slot("habit/" + Topics.key(older.what().topic()), habit, List.of(habit));
        Span clause = newer.what().clause();
        Message reason = Message.of(
                "facts.ended", habit, Quote.of(clause.of(newer.memory().text())));
        return Link.inferred(
                newer.ending(clause, slot, habit),
                older.claim(older.what().clause(), slot, habit),
                Relation.SUPERSEDES,
                CONFIDENCE,
                reason);
    }
}
