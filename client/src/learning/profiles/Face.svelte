<!-- A profile's animal. It is `--avatar` wide. -->
<script lang="ts">
  import { faceOf } from "../../shell/players";
  import Avatar from "../../ui/Avatar.svelte";

  let { avatar }: { avatar: string } = $props();
</script>

<Avatar player={{ avatar: faceOf(avatar), colour: "var(--leaf)" }} />
