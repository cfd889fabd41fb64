# Each story holds two factors of the order. Each language tells its own stories.

flowers-customer-4 = Mia
    .story = I have 2 pigtails, and I want 2 flowers in each. It must be 4, or I will walk round in circles!
    .thanks = Look, I am a flower bed!

flowers-customer-6 = Little Ben
    .story = My trike has 3 wheels, and each wheel needs 2 flowers. With 6 flowers it will go much faster. Everyone knows that.
    .thanks = Ring ring! Here I come!

flowers-customer-8 = Farmer Jo
    .story = My 2 goats are going to a party, and each wants a hat with 4 flowers. That makes 8. They will eat the hats on the way.
    .thanks = The goats say “Baa-rilliant!”

flowers-customer-9 = Snowman
    .story = My 3 snow babies have never seen summer. I promised them 3 flowers each, so 9, please. And hurry, my nose is dripping!
    .thanks = You melt my heart. Oops!

flowers-customer-10 = Doctor Asha
    .story = I have 2 giants in bed with the grumps. The only cure is 5 flowers each, sniffed after lunch. So 10, please, before they start stamping!
    .thanks = They feel better already!

flowers-customer-12 = Chef Marco
    .story = My cake has 3 layers, and each layer needs 4 flowers. All 12 must be real. I made sugar ones, but somebody ate them, and it was me.
    .thanks = Mmm! I mean, thank you!

flowers-customer-14 = Granny Dot
    .story = I am off to the seaside for 7 days. Every day I pin 2 fresh flowers on my hat, so I need 14. A lady must look smart on her surfboard.
    .thanks = Lovely, dear. Surf’s up!

flowers-customer-15 = Artist Zuri
    .story = I am painting 3 vases with 5 flowers in each. I need 15 that can sit still. Last time I painted my cat, and he left halfway.
    .thanks = Pretty as a picture!

flowers-customer-16 = Mermaid
    .story = My best friend is an octopus, and today he dances on stage. He wants to wave 2 flowers in each of his 8 arms. Do you have 16 that can swim?
    .thanks = He sends you eight hugs!

flowers-customer-18 = Doctor Fizz
    .story = My potion made 3 ants as big as ponies. Now each ant wants a flower on all 6 feet. That is 18, and I do not like to argue.
    .thanks = Science says thank you!

flowers-customer-20 = Ricky Rock
    .story = There are 4 of us in the band, and we each love to get 5 flowers. Our only fan is my mum, and she forgot. Sell me 20, and I will act surprised.
    .thanks = For me? You rock!

flowers-customer-21 = Dragon
    .story = I have 3 aunts, and each must get 7 flowers. I had all 21 this morning. Then I sneezed.
    .thanks = Thank y… ah… ah… Phew!

flowers-customer-24 = Miss Maple
    .story = My class has 8 desks, and I want 3 flowers on each. That makes 24. Maybe then they will stop looking out of the window!
    .thanks = A gold star for you!

flowers-customer-25 = Astronaut
    .story = I found a tiny planet with just 5 aliens on it. Each has 5 noses and nothing to sniff. I need 25 flowers, one for every nose!
    .thanks = Three, two, one… thank you!

flowers-customer-27 = Detective
    .story = Shh, I must hide in the park, dressed as a bush. My costume has 3 branches with 9 flowers on each, so I need 27. I hope the bees can keep a secret.
    .thanks = You never saw me.

flowers-customer-28 = Mechanic
    .story = My old truck is going to the parade. It has 4 wheels, and I want 7 flowers on each. With 28 flowers, who will notice that it has no doors?
    .thanks = Beep beep! Just the job!

flowers-customer-30 = Firefighter
    .story = A kitten is up a tree, and she will only come down a pretty ladder. Mine has 6 steps, and each needs 5 flowers. Quick, 30 flowers!
    .thanks = The kitten is saved!

flowers-customer-32 = Princess
    .story = I have 4 ponies, and each must have 8 flowers in its mane. It has to be exactly 32. Those ponies can count!
    .thanks = You may pat a royal pony.

flowers-customer-35 = Fairy Pip
    .story = I sleep in flowers, and I take 5 naps a day. A week has 7 days, so I need 35 fresh beds. Magic is very tiring!
    .thanks = Thank you! Night night!

flowers-customer-36 = Robot Rusty
    .story = My head is a box with 6 sides. I will stick 6 flowers on each side, 36 in all. Beep: at last I will have hair!
    .thanks = Beep! Joy level: full!

flowers-customer-40 = Pilot Sam
    .story = My plane has 8 rows with 5 seats in each. I want a flower on all 40 seats. It is my way to say sorry for the loop-the-loop.
    .thanks = I am on cloud nine!

flowers-customer-42 = Builder Bea
    .story = I built a house with 7 floors and 6 windows on each floor. Now I need 42 flowers, one for every window. Then I will try to remember where the door goes.
    .thanks = You nailed it!

flowers-customer-45 = Grandpa Joe
    .story = I have 9 grandchildren, and each will get 5 flowers. That is 45, and I have checked it twice. Now, has anyone seen my glasses?
    .thanks = Just like in the old days!

flowers-customer-48 = Ghost
    .story = The 6 spiders in my castle are having a ball. Each has 8 legs and wants a flower on every knee. May I have 48, if I am not too scary?
    .thanks = Boo-tiful!

flowers-customer-49 = Unicorn
    .story = The rain washed my rainbow right out! It has 7 stripes, and each takes 7 flowers to mend. Bring me 49, and I will try not to nibble.
    .thanks = Look up! It shines again!

flowers-customer-54 = Santa
    .story = My 9 reindeer are on their summer holiday. Each wants 6 flowers on its antlers, so that is 54. They have been good all year!
    .thanks = Ho ho ho! You are on the nice list!

flowers-customer-56 = Super Sue
    .story = I flew too fast and blew 7 gardens bare. Each one had 8 flowers. I need 56 before the neighbours wake up!
    .thanks = Today the hero is you!

flowers-customer-63 = Wizard
    .story = I turned 9 knights into frogs by mistake. It takes 7 flowers to turn each one back, so I need 63. Two of them say there is no rush.
    .thanks = Abraca-thank-you!

flowers-customer-64 = Chess Champ
    .story = My chessboard has 8 rows of 8 squares. I will put a flower on all 64. Then the kings can stop fighting and have a picnic.
    .thanks = What a good move!

flowers-customer-72 = Bride
    .story = My wedding has 8 tables, and each needs 9 flowers. That makes 72. I have the cake, the dress and the rings… oh, I must tell the groom!
    .thanks = You get the first slice of cake!

flowers-customer-81 = Genie
    .story = My flying carpet had 9 rows of 9 flowers, but they blew off in a storm. I grant wishes all day long. Just once, I wish for something: 81 flowers!
    .thanks = So that is how it feels!

flowers-customer-biggest = The King
    .story = Kings do not count, they just take the biggest! Show me a bed with more flowers than any bed of the other players. I will buy the whole thing.
    .thanks = Big! Huge! Just my size!

flowers-customer-change = Wild Wind
    .story = Whoosh! I blow off all the hats, and everyone in the queue runs after them. Here come some new customers!
    .thanks = Whoosh! Who is next?

flowers-customer-guest = Guest
    .story =
        I have come a long way to see my friends. I need exactly { $wants ->
            [one] { $wants } flower
           *[other] { $wants } flowers
        }, one for each friend. I counted on my fingers, and had to borrow some!
    .thanks = Just what I came for!
