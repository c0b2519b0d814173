package ghostlight.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import ghostlight.i18n.Messages;
import ghostlight.model.GhostlightException;
import java.net.Proxy;
import java.net.URI;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProxiesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            HTTPS_PROXY | https://hub.test/a     | other.test         | true
            https_proxy | https://hub.test/a     | ub.test            | true
            ALL_PROXY   | https://hub.test/a     | other.test         | true
            HTTP_PROXY  | https://hub.test/a     | other.test         | false
            HTTPS_PROXY | https://cdn.hub.test/a | a.test, .hub.test  | false
            HTTPS_PROXY | https://hub.test/a     | *                  | false
            HTTP_PROXY  | http://localhost:11434 | other.test         | false
            """)
    void choosesAsTheEnvironmentSays(String variable, URI target, String exceptions, boolean proxied) {
        Proxy chosen = new Proxies(Map.of(variable, "gate.test:3128", "NO_PROXY", exceptions))
                .select(target)
                .get(0);

        assertThat(chosen.toString().matches("HTTP @ gate.test.*:3128")).isEqualTo(proxied);
    }

    @Test
    void aProxyOfAnotherKindIsRefusedWithoutShowingItsPassword() {
        Proxies proxies = new Proxies(Map.of("ALL_PROXY", "socks5://ada:sesame@gate.test:1080"));

        assertThatThrownBy(() -> proxies.select(URI.create("https://hub.test")))
                .isInstanceOfSatisfying(
                        GhostlightException.class,
                        e -> assertThat(Messages.text(e.explanation()))
                                .contains("ALL_PROXY")
                                .doesNotContain("sesame"));
    }
}
