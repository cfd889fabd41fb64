<!-- Opens a class's sign-in, and leads to its lesson. -->
<script lang="ts">
  import { openSignIn } from "../../net/teaching";
  import Alert from "../../shell/Alert.svelte";
  import { Errand } from "../../shell/errand.svelte";
  import { links } from "../../shell/route.svelte";
  import Icon from "../../ui/Icon.svelte";
  import { asTeacher } from "../teacher/session.svelte";
  import { follow } from "./following.svelte";

  let { id, text }: { id: string; text: string } = $props();

  const errand = new Errand();

  async function begin() {
    await asTeacher(openSignIn, id, true);
    follow(null);
    location.assign(links.lesson(id));
  }
</script>

<button class="button primary" data-spot="lesson" onclick={() => errand.run(begin)}>
  <Icon name="play" />{text}
</button>
{#if errand.failure}<Alert text={errand.failure} />{/if}
