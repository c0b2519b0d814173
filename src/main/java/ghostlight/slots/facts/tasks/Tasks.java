package ghostlight.slots.facts.tasks;

import ghostlight.model.Claim;
import ghostlight.model.Form;
import ghostlight.model.Link;
import ghostlight.model.Message;
import ghostlight.model.Relation;
import ghostlight.model.SlotKey;
import ghostlight.model.Span;
import ghostlight.slots.facts.odds.LinkSign;
import ghostlight.slots.facts.odds.Odds;
import ghostlight.slots.facts.odds.Pairing;
import ghostlight.slots.facts.people.Said;
import ghostlight.slots.facts.prose.Matches;
import ghostlight.slots.facts.prose.Quote;
import ghostlight.slots.facts.prose.Rarity;
import ghostlight.slots.facts.prose.TopicIndex;
import ghostlight.slots.facts.prose.Topics;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Links something to be done to the later statement that closes it. */
public final class Tasks {
    private static final double MIN_FIT = 0.68;
    private static final double SAME_FIT = 0.01;

    private final Rarity rarity;
    private final Odds<LinkSign> odds;
    private final Map<String, TopicIndex<Said<Task>>> openByPerson = new HashMap<>();
    private final List<Link> links = new ArrayList<>();

    private Tasks(Rarity rarity, Odds<LinkSign> odds) {
        this.rarity = rarity;
        this.odds = odds;
    }

    /** Only records count: open items in notes are the business of the engine for working notes. */
    public static List<Link> link(List<Said<Task>> tasks, Rarity rarity) {
        return link(tasks, rarity, Pairing.FITTED);
    }

    public static List<Link> link(List<Said<Task>> tasks, Rarity rarity, Odds<LinkSign> odds) {
        Tasks linker = new Tasks(rarity, odds);
        tasks.stream()
                .filter(said -> said.memory().form() == Form.RECORD)
                .sorted(Said.oldestFirst())
                .forEach(linker::add);
        return linker.links;
    }

    private void add(Said<Task> newer) {
        TopicIndex<Said<Task>> open =
                openByPerson.computeIfAbsent(newer.person().key(), key -> new TopicIndex<>());
        if (newer.what().state() == Task.State.OPEN) {
            open.add(newer, newer.what().topic());
            return;
        }
        List<Said<Task>> candidates = open.candidates(newer.what().core());
        for (Matches.Match<Said<Task>> match :
                Matches.best(candidates, older -> fit(newer, older), MIN_FIT, SAME_FIT)) {
            double chance = pairing(newer, match.item()).chanceBy(odds);
            if (chance >= Odds.SURE_ENOUGH) {
                open.remove(match.item());
                links.add(linkOf(newer, match.item(), chance));
            }
        }
    }

    private double fit(Said<Task> newer, Said<Task> older) {
        Task news = newer.what();
        Task task = older.what();
        double named = rarity.coverage(task.core(), news.topic());
        double explained = rarity.coverage(news.core(), task.topic());
        boolean sameVerb = news.core().get(0).equals(task.core().get(0));
        if (!newer.follows(older)
                || (news.state() == Task.State.TOLD && (!sameVerb || news.core().sharedWith(task.topic()) < 2))) {
            return 0;
        }
        return 0.6 * Math.max(named, explained) + 0.4 * Math.min(named, explained);
    }

    private Pairing pairing(Said<Task> newer, Said<Task> older) {
        return new Pairing(newer, older)
                .with(LinkSign.TASK, true)
                .with(LinkSign.END_IMPLIED, newer.what().state() == Task.State.TOLD)
                .naming(newer.what().core(), older.what().core(), rarity);
    }

    private static Link linkOf(Said<Task> newer, Said<Task> older, double confidence) {
        String title = Quote.of(older.what().title().of(older.memory().text()));
        String key = "task/" + Topics.key(older.what().core());
        SlotKey slot = older.slot(key, title);
        Span clause = newer.what().clause();
        Claim task = older.claim(older.what().clause(), slot, title);
        Claim end = newer.ending(clause, slot, title);
        Message reason = Message.of(
                "facts.task", title, Quote.of(clause.of(newer.memory().text())));
        return Link.inferred(end, task, Relation.SUPERSEDES, confidence, reason);
    }
}
