package ghostlight.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import ghostlight.i18n.Messages;
import ghostlight.model.GhostlightException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WebAddressTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "https://ada:sesame@llm.test",
                "ada:sesame@llm.test/v1",
                "https://ada:open sesame@llm.test",
                "https://ada:sesame@my_llm.test",
                "localhost:8080/v1?key=sesame",
                "https://llm.test/v 1?key=sesame"
            })
    void aSecretInAnAddressIsNeverShownHoweverItIsMistyped(String typed) {
        assertThatThrownBy(() -> WebAddress.parse(typed))
                .isInstanceOfSatisfying(
                        GhostlightException.class,
                        e -> assertThat(Messages.text(e.explanation())).doesNotContain("sesame"));
    }
}
