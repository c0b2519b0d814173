package ghostlight.app;

import ghostlight.language.Term;
import ghostlight.language.Terms;
import ghostlight.model.Analysis;
import ghostlight.model.Finding;
import ghostlight.model.Keys;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/**
 * Recognises a finding again after its memories were moved, copied or reworded.
 *
 * @param subject must be equal: the rule, the scope and the old values
 * @param fingerprint short hashes of the memories' words, which must mostly agree; they keep the words out of the workspace
 */
record Likeness(String subject, Set<String> fingerprint) {
    private static final double LEAST_OVERLAP = 0.6;
    private static final int HASH_CHARACTERS = 4;

    static Likeness of(Finding finding, Analysis analysis) {
        Set<String> about = Set.copyOf(finding.memories());
        Set<String> subject = new TreeSet<>(List.of(finding.rule(), finding.scope()));
        analysis.findSlot(finding.slotId())
                .ifPresent(slot -> slot.claims().stream()
                        .filter(claim -> about.contains(claim.memoryId()))
                        .forEach(claim -> subject.add(Keys.fold(claim.value()))));
        if (finding.query() != null) {
            subject.add(finding.query().conversation() + "#" + finding.query().turn());
        }
        Set<String> words = new HashSet<>();
        for (String id : finding.memories()) {
            for (Term term : Terms.searchable(analysis.memory(id).text())) {
                // Without a slot's value to go by, another number or date makes another fact.
                if (finding.slotId() == null && term.isNumber()) {
                    subject.add(term.word());
                }
                words.add(Keys.of("", term.stem()).substring(0, HASH_CHARACTERS));
            }
        }
        return new Likeness(Keys.of("", List.copyOf(subject)), words);
    }

    boolean resembles(Set<String> other) {
        long shared = fingerprint.stream().filter(other::contains).count();
        return shared > 0 && shared >= LEAST_OVERLAP * Math.max(fingerprint.size(), other.size());
    }
}
