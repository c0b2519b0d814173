package ghostlight.app;

import ghostlight.app.since.Sightings;
import ghostlight.model.Background;
import ghostlight.model.Conversation;
import ghostlight.model.Loss;
import ghostlight.model.Memory;
import ghostlight.model.Message;
import ghostlight.model.Progress;
import ghostlight.model.Transaction;
import ghostlight.store.Store;
import ghostlight.transcript.Transcripts;
import ghostlight.writeback.StoreWriter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * All that one audit reads before it links anything.
 *
 * @param stored what the store holds now
 * @param memories those to analyse: with the retired and the vanished, and with muted files set aside
 * @param drafts memories that a person wants to add
 */
record Intake(
        List<Memory> stored,
        List<Memory> memories,
        List<Memory> drafts,
        List<Conversation> conversations,
        List<Transaction> history,
        StoreRecords.Said said,
        Sightings.Update seen,
        List<Loss> losses,
        List<Message> notices) {

    static Intake of(
            Store store,
            StoreWriter writeBack,
            StoreRecords records,
            Supplier<Transcripts.Read> transcripts,
            Progress progress) {
        List<Message> notices = new ArrayList<>(writeBack.recover());
        Store.Contents contents;
        Transcripts.Read read;
        StoreRecords.Said said;
        try (Background<StoreRecords.Said> recorded = new Background<>(unused -> records.said())) {
            contents = store.read(progress);
            read = transcripts.get();
            said = recorded.get();
        }
        notices.addAll(contents.warnings());
        notices.addAll(read.warnings());
        Predicate<@Nullable String> inView = store.isWhole() ? scope -> true : scopesOf(contents);
        List<Transaction> history = writeBack.transactions();
        Sightings.Update seen = store.isWhole()
                ? records.sightings().compare(contents.memories(), history, contents.warnings())
                : Sightings.Update.NONE;
        List<Loss> losses = seen.losses().stream()
                .filter(loss -> !said.mutes().covers(loss.memory().place().file()))
                .toList();
        return new Intake(
                contents.memories(),
                withLosses(said.mutes().setAside(within(inView, writeBack.withHistory(contents.memories()))), losses),
                within(inView, said.drafts()),
                Stream.concat(store.conversations().stream(), read.conversations().stream())
                        .filter(conversation -> inView.test(conversation.scope()))
                        .toList(),
                history,
                said,
                seen,
                losses,
                notices);
    }

    private static Predicate<@Nullable String> scopesOf(Store.Contents contents) {
        Set<String> scopes = contents.memories().stream().map(Memory::scope).collect(Collectors.toSet());
        return scope -> scope == null ? scopes.size() == 1 : scopes.contains(scope);
    }

    private static List<Memory> within(Predicate<@Nullable String> inView, List<Memory> memories) {
        return memories.stream().filter(memory -> inView.test(memory.scope())).toList();
    }

    /** What vanished keeps its place in the timelines. */
    private static List<Memory> withLosses(List<Memory> memories, List<Loss> losses) {
        if (losses.isEmpty()) {
            return memories;
        }
        Map<String, Memory> lost = new LinkedHashMap<>();
        losses.forEach(loss -> lost.putIfAbsent(loss.memory().id(), loss.memory()));
        memories.forEach(memory -> lost.remove(memory.id()));
        return Stream.concat(memories.stream(), lost.values().stream()).toList();
    }
}
