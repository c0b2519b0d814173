package ghostlight.slots.facts.tastes;

import ghostlight.model.Claim;
import ghostlight.model.Form;
import ghostlight.model.Link;
import ghostlight.model.Message;
import ghostlight.model.Relation;
import ghostlight.model.SlotKey;
import ghostlight.slots.facts.odds.LinkSign;
import ghostlight.slots.facts.odds.Odds;
import ghostlight.slots.facts.odds.Pairing;
import ghostlight.slots.facts.people.Said;
import ghostlight.slots.facts.prose.Matches;
import ghostlight.slots.facts.prose.Quote;
import ghostlight.slots.facts.prose.Rarity;
import ghostlight.slots.facts.prose.TermSet;
import ghostlight.slots.facts.prose.TopicIndex;
import ghostlight.slots.facts.prose.Topics;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Links a like or a dislike to the later statement that reverses it. */
public final class Tastes {
    private static final double MIN_FIT = 0.6;
    private static final double SAME_FIT = 0.01;

    private final Rarity rarity;
    private final Odds<LinkSign> odds;
    private final Map<String, TopicIndex<Said<Taste>>> byPerson = new HashMap<>();
    private final List<Link> links = new ArrayList<>();

    private Tastes(Rarity rarity, Odds<LinkSign> odds) {
        this.rarity = rarity;
        this.odds = odds;
    }

    public static List<Link> link(List<Said<Taste>> tastes, Rarity rarity) {
        return link(tastes, rarity, Pairing.FITTED);
    }

    public static List<Link> link(List<Said<Taste>> tastes, Rarity rarity, Odds<LinkSign> odds) {
        Tastes linker = new Tastes(rarity, odds);
        tastes.stream().sorted(Said.oldestFirst()).forEach(linker::add);
        return linker.links;
    }

    private void add(Said<Taste> newer) {
        TopicIndex<Said<Taste>> index = byPerson.computeIfAbsent(newer.person().key(), key -> new TopicIndex<>());
        if (newer.what().kind() != Taste.Kind.IMPLIED) {
            Matches.best(index.candidates(newer.what().topic()), older -> fit(newer, older), MIN_FIT, SAME_FIT).stream()
                    .filter(match -> match.item().what().liked() != newer.what().liked())
                    .forEach(match -> {
                        double chance = pairing(newer, match.item()).chanceBy(odds);
                        if (chance >= Odds.SURE_ENOUGH) {
                            index.remove(match.item());
                            links.add(linkOf(newer, match.item(), chance));
                        }
                    });
        }
        index.add(
                newer,
                newer.what().kind() == Taste.Kind.FORMER
                        ? newer.what().topic()
                        : newer.what().nearby());
    }

    /** How surely two tastes are about one thing. Without words of change, or in notes, only the very same will do. */
    private double fit(Said<Taste> newer, Said<Taste> older) {
        TermSet topic = newer.what().topic();
        TermSet olderTopic = older.what().topic();
        if (!newer.follows(older)) {
            return 0;
        }
        if (topic.equals(olderTopic)) {
            return 1;
        }
        if (!newer.what().changes() || older.memory().form() != Form.RECORD) {
            return 0;
        }
        double named = rarity.coverage(topic, olderTopic);
        double mentioned = older.what().kind() == Taste.Kind.FORMER
                ? 0
                : rarity.coverage(topic, older.what().nearby());
        double repeated = rarity.coverage(olderTopic, topic);
        double oneHoldsTheOther = Math.max(Math.max(named, repeated), 0.95 * mentioned);
        return 0.7 * oneHoldsTheOther + 0.25 * Math.min(named, repeated);
    }

    private Pairing pairing(Said<Taste> newer, Said<Taste> older) {
        TermSet topic = newer.what().topic();
        TermSet olderTopic = older.what().topic();
        return new Pairing(newer, older)
                .with(LinkSign.TASTE, true)
                .with(
                        LinkSign.NARROWS,
                        olderTopic.isWithin(topic)
                                && !topic.isWithin(older.what().nearby()))
                .with(LinkSign.LOOSE, older.what().kind() == Taste.Kind.IMPLIED)
                .naming(topic, olderTopic, rarity);
    }

    private static Link linkOf(Said<Taste> newer, Said<Taste> older, double confidence) {
        Message reason = Message.of(
                "facts.taste",
                Quote.of(older.what().wording()),
                Quote.of(newer.what().wording()));
        // Praise with no verb of liking gives no name for its thing.
        Taste naming = older.what().kind() == Taste.Kind.IMPLIED ? newer.what() : older.what();
        return Link.inferred(
                claimOf(newer, newer.what().thing()),
                claimOf(older, naming.thing()),
                Relation.SUPERSEDES,
                confidence,
                reason);
    }

    private static Claim claimOf(Said<Taste> said, String thing) {
        Taste taste = said.what();
        SlotKey slot = said.slot("taste/" + Topics.key(taste.topic()), Quote.of(thing));
        return said.claim(taste.clause(), slot, Quote.of(taste.wording()));
    }
}
