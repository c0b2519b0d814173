package ghostlight.lab;

import static org.assertj.core.api.Assertions.assertThat;

import ghostlight.model.Memory;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ProfileTest {
    @ParameterizedTest
    @ValueSource(strings = {"en", "zh"})
    void eachRecordNamesItsOwnValuesAndComesInItsOwnTime(String language) {
        Locale locale = Locale.forLanguageTag(language);
        for (Phrasing phrasing : List.of(Phrasing.of(locale), Phrasings.practice(locale), Phrasings.heldOut(locale))) {
            Profile profile = Profile.generate(phrasing, new Draw(1, "test", 0));

            assertThat(profile.memories()).extracting(Memory::id).doesNotHaveDuplicates();
            assertThat(phrasing.attributes().stream().flatMap(attribute -> attribute.values().stream()))
                    .doesNotHaveDuplicates();
            assertThat(profile.changes()).hasSameSizeAs(phrasing.attributes()).allSatisfy(change -> {
                assertThat(change.old().text())
                        .containsIgnoringCase(change.oldValue())
                        .doesNotContain(change.newValue());
                assertThat(change.transition().text())
                        .containsIgnoringCase(change.oldValue())
                        .containsIgnoringCase(change.newValue());
                assertThat(change.fresh().text())
                        .containsIgnoringCase(change.newValue())
                        .doesNotContain(change.oldValue());
                assertThat(change.transition().time().instant())
                        .isStrictlyBetween(
                                change.old().time().instant(),
                                change.fresh().time().instant());
                assertThat(change.questions())
                        .extracting(Profile.Question::text)
                        .noneMatch(text -> text.contains(change.oldValue()) || text.contains(change.newValue()));
            });
        }
    }

    @Test
    void theSeedDecidesTheProfile() {
        Phrasing phrasing = Phrasing.of(Locale.ENGLISH);

        assertThat(Profile.generate(phrasing, new Draw(1, "test", 0)))
                .isEqualTo(Profile.generate(phrasing, new Draw(1, "test", 0)))
                .isNotEqualTo(Profile.generate(phrasing, new Draw(2, "test", 0)));
    }
}
