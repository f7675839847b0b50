# The stock responses, which `rasa-mi init --policy` copies into a domain as utter_mi_<move>.
# Of the variations that can be filled, the one said longest ago is chosen; on a tie, the first.
# So those with the person's own words (words.py) come first. Each has to make sense after any
# message that leads to its move, and names no habit: the model would take that for the goal.

ask_goal:
  - I'm a bot, here to help you think things through at your own pace. What would you like to work on?
  - We can start anywhere, big or small. What is one thing you'd like to do more of, or less of?
  - You choose the subject. What would you like to be different in your life?
  - A few words are enough. What change has been on your mind?

agree_goal:
  - You've brought up {mi_goal}, so we can start there. What has put that on your mind?
  - You want to take a look at {mi_goal}. Why that, and why now?
  - It's {mi_goal} that you'd like to think through. What brings that up for you?
  - So that's what you'd like to look at. What has got you thinking about it?
  - You have something in mind to talk through. What makes it worth a look now?
  - That's where you'd like to focus. What led you to pick it?

open_question:
  - Earlier you said {mi_earlier}. What makes that matter to you?
  - When it comes to {mi_goal}, what are you hoping for, if anything?
  - You told me {mi_earlier}. What else makes you think about changing?
  - One thing you said was {mi_earlier}. What would a change mean for your everyday life?
  - A little while ago you said {mi_earlier}. What do you hope for, looking ahead?
  - I remember you saying {mi_earlier}. How does that fit with the life you want?
  - Before, you mentioned {mi_earlier}. What would be the first sign that things were getting better?
  - I'm thinking back to when you said {mi_earlier}. What was behind that?
  - At one point you said {mi_earlier}. Who else would be glad to see things change?
  - It stood out when you said {mi_earlier}. What would you most like to come of that?
  - Earlier on, you were saying {mi_earlier}. What would you be proud of a year from now?
  - Going back a bit, you said {mi_earlier}. What more could you tell me about that?
  - If you did make a change, what would be the best thing about it?
  - What concerns you, if anything, about the way things are now?
  - How would you like things to look a year from now?
  - What matters most to you in life that a change might help with?
  - Suppose a change went well for you. What would you notice first?
  - What might you gain from doing things a little differently?
  - Who in your life would benefit if you made a change, and how?
  - If you woke up tomorrow and this was sorted out, what would be better?

reflect_neutral:
  - You're thinking it over, and earlier you said {mi_earlier}.
  - I'm keeping in mind that you said {mi_earlier}. Take whatever time you need.
  - I hear you, and I also remember that you said {mi_earlier}.
  - You're taking stock of where things are. There's no rush, so say as much or as little as you like.
  - That's how things look to you at the moment. Feel free to say more.
  - That's where you are with it today. Say whatever comes to mind next.
  - You're looking at this in your own way. I'm listening.
  - You're giving me a sense of how things stand. Add anything you like.
  - You're taking this one thought at a time. We can go at your pace.
  - That's your take on it so far. There are no wrong answers here.
  - You're seeing where this conversation goes. Anything you want to add is welcome.

reflect_change:
  - So {mi_echo}. I'd like to hear more.
  - It sounds like {mi_echo}.
  - What I'm hearing is that {mi_echo}.
  - As you see it, {mi_echo}. That has you thinking about change.
  - You're telling me that {mi_echo}.
  - For you, part of the picture is that {mi_echo}.
  - That's part of why a change is on your mind. Go on, I'm listening.
  - This is something you're taking seriously.
  - For you, that points toward making a change.
  - You've been giving this some real thought.
  - You can see things being different.
  - You're noticing what draws you toward a change.
  - That's one of the things on the side of changing.
  - You're putting into words where you'd like this to go.

affirm:
  - So {mi_echo}. That's a step, and it's your own.
  - I hear that {mi_echo}. You're taking charge of this.
  - You're saying {mi_echo}. That shows you care how this turns out.
  - It says something about you that {mi_echo}.
  - You're taking this into your own hands.
  - You're willing to put effort into this, and that's to your credit.
  - That's a move toward what you want, and it came from you.
  - You're ready to do more than think about it. That takes initiative.
  - You're finding your own way forward.
  - You care enough about this to act on it.
  - You're giving yourself a real chance here.
  - That shows a willingness to do things differently.

ask_elaborate:
  - So {mi_echo}. What makes that important to you?
  - You're saying that {mi_echo}. What does that mean for you?
  - From what you say, {mi_echo}. How does that show up in your life?
  - I'm hearing that {mi_echo}. What more can you tell me?
  - That's one side of it for you. What else makes a change seem worth it?
  - This matters to you. What would a change give you?
  - You've thought about this. What else pulls you in that direction?
  - You can picture doing things differently. What would that look like day to day?
  - There's something in this for you. What feels most important about it?
  - Change is on your mind. What difference would it make to you?
  - You see a point in changing. What's an example of how it would help?
  - You're looking ahead. What are you hoping will come of it?

ask_reasons:
  - So {mi_echo}. What would you gain by making a change?
  - You're open to things being different. What would be the best part of that?
  - You're considering a change. What are your main reasons?
  - You're thinking seriously about this. What would get better if you changed?

ask_desire:
  - The way you tell it, {mi_echo}. How would you like things to be?
  - You see a case for changing. What do you want for yourself here?
  - You have a sense of direction. What would you most like to be different?
  - This has your attention. If it went the way you wish, how would things look?

ask_ability:
  - So {mi_echo}. What do you have going for you that would help with a change?
  - A change has some appeal for you. If you chose to, how could you go about it?
  - You can see why you might change. What makes you think you could?
  - You're drawn to doing this differently. Which of your strengths would help?

ask_need:
  - You've noticed that {mi_echo}. What, if anything, makes a change feel necessary?
  - You have your reasons. What feels most pressing about them?
  - You're paying attention to this. What tells you that something needs to change?
  - This carries some weight with you. What makes now the time, if it is?

ask_next_step:
  - So {mi_echo}. What comes next, as you see it?
  - You've made it clear that {mi_echo}. What do you think you'll do from here?
  - You've given this some thought. What do you think you'll do?
  - You're facing toward a change. What comes next for you, if anything?
  - You have a sense of what you want. What would you like to do about it?

double_sided_reflection:
  - On one hand {mi_echo_sustain}, and on the other {mi_echo}.
  - It's true for you that {mi_echo_sustain}, and at the same time {mi_echo}.
  - I hear both that {mi_echo_sustain}, and that {mi_echo}.
  - Something holds you back, and at the same time {mi_echo}.
  - You feel two ways about it, and one of them is that {mi_echo}.
  - It isn't simple for you, and still, {mi_echo}.
  - Something makes this hard, and something keeps drawing you toward changing.
  - You have your doubts, and you also see a case for change.
  - There's a pull to carry on as you are, and there's a pull toward something different.
  - Changing isn't straightforward, and you haven't stopped thinking about it.
  - Some things stand in the way, and you can still picture things being different.
  - Part of you would leave things as they are, and part of you is looking toward a change.
  - You're of two minds, and one of them leans toward change.
  - You see what holds you in place, and you also see a way of moving forward.

reframe:
  - I hear that, and earlier you also said {mi_earlier}. How do you feel about that part now?
  - You're being honest about how it is for you. What, if anything, would you like to be different?
  - Any change would have to work for your life. What would make one worth it to you?
  - That's one part of the picture for you. What's on the other side, if anything?
  - You know your own situation well. What would tell you it was time for a change?
  - You're looking at this realistically. If things did shift a little, what might be good about that?
  - You're not going to pretend it's simple. What would you hope for in the long run?
  - That's how it looks from where you stand. What might someone who cares about you wish for you?
  - You're telling it as you see it. Looking a few years ahead, what would you like to have changed?

emphasize_autonomy:
  - That's where you stand right now. When it comes to {mi_goal}, the choice is yours alone.
  - You know your life best. Whether anything changes is your choice.
  - You want to go about this in your own way. Nobody else gets to decide it.
  - That's how you see it today. I'm not here to talk you into anything.
  - You're being open about where you are. The decision stays with you.
  - You have your own view of this. If and when you change is yours to say.
  - You don't want to be rushed. You set the pace here.
  - You're making up your own mind. I respect that.
  - Any change would have to be on your terms. You're the one in charge of it.

ask_past_success:
  - This feels hard. When have you managed something difficult before?
  - You're not sure you could do it. What has helped you through tough things in the past?
  - It doesn't come easily. When has it gone even a little better?
  - Your confidence isn't where you'd like it. What strengths would a friend say you have?
  - It seems like a lot right now. What's something you once doubted you could do, and then did?
  - You know it would take effort. What has worked for you before, even briefly?
  - It's a real challenge for you. What are you proud of having stuck with?
  - It's difficult to see how just now. What got you through the last hard change you made?

importance_ruler:
  - On a scale from 0 to 10, how important is it to you to make a change?
  - If 0 is not at all and 10 is extremely, how much does changing matter to you?
  - From 0 to 10, how important does a change feel right now?

confidence_ruler:
  - On a scale from 0 to 10, how confident are you that you could change if you decided to?
  - If 0 is not at all and 10 is completely, how sure are you that you could make a change?
  - From 0 to 10, how confident do you feel about being able to change?

ruler_follow_up:
  - You'd put it at {mi_number}. What makes it that, and not lower?
  - So {mi_number} out of 10. Why that rather than a zero?
  - For you it comes to {mi_number}. What keeps it from being lower?
  - You didn't pick zero. What puts it as high as it is?
  - You see it as more than nothing. Why not a lower number?
  - That's above the bottom of the scale. What lifts it there?

summarize:
  - "Here's what I've heard from you: {mi_summary}. Have I got that right?"
  - "You've told me a fair bit, and in your own words: {mi_summary}. Is that a fair summary?"
  - "Pulling it together, you said {mi_summary}. Does that capture it?"
  - You've thought this through, and you intend to make a change. Is that right?
  - You've said more than once that you mean to do something about this. Have I understood you?
  - You've come to a point where you want to act. Does that sound like where you are?

ask_to_plan:
  - Shall we go on and work out a plan together?
  - Would you like to turn that into a small plan?
  - Would it help to map out a first step now?

plan:
  - You're ready to get practical. What will your very first step be?
  - You're looking for a place to start. What's one small thing you could do?
  - You want a plan that suits you. What feels doable as a beginning?
  - You're working out the practical side. What could you try first?

plan_timing:
  - So {mi_echo}. When exactly would suit you best?
  - You have a step in mind. When will you take it?
  - That's where you'd begin. What day would suit you?
  - You've found something to try. When is a good time for it?

plan_support:
  - Your plan is taking shape. Who or what could help you stick with it?
  - You're thinking through the details. What support would make it easier?
  - You have the start of a plan. What will help on the harder days?

# No question in return: a person who asks several in a row must get an answer each time.
answer_question:
  - I'm a bot with set replies, so I'm better at listening than at answering. Tell me what's on your mind.
  - As a bot I can't give facts or advice, and anything medical is one for a doctor. I can help you think out loud.
  - I'm an automated program, and I don't have a good answer to that. I'd be glad to hear your own sense of it.
  - That's more than a bot like me can answer, and I'd rather not guess. Tell me what matters most to you here.
  - I'm software, so I can only listen and ask about what you want. Your own ideas are the place to start.
  - I can't answer that, being a bot, though a doctor or pharmacist can help with health questions.
  - Questions are a weak spot for me, since I'm a simple bot. Take this wherever you like.
  - I wish I could give you a proper answer, but I'm a bot and not an expert.

apologize:
  - I didn't get that right for you, and I'm sorry. Tell me in your own words where you'd like to go from here.
  - That didn't land well. I'm sorry, and I'll follow your lead.
  - You're not getting what you need from me. Sorry about that. Tell me what would be more useful.
  - This isn't working for you, and I'm sorry. We can go wherever you'd like, or stop.
  - I've missed the mark with you, and I apologize. You decide what we talk about.
  - This chat is frustrating you. I'm sorry for my part in that, and it's your call where we go next.
  - You want something different from this conversation. I'm sorry I haven't managed it so far.
  - That wasn't helpful to you. I'm a bot and I do get things wrong, so I'm sorry.
  - You'd like me to listen better. That's fair, and I'm sorry.

# "Yes" ends the conversation.
offer_to_close:
  - Now may not be the time for this, and that's fine. Would you like to stop here?
  - You may have said all you want to for today. Shall we leave it there?
  - This might not be what you need right now. Do you want to end here for today?

close:
  - "Thank you for talking with me. To take away, here are your own words: {mi_summary}. Take care."
  - Thanks for your time today. You're welcome back whenever you like.
  - Thank you for the conversation. Look after yourself.
  - I appreciate you stopping by. Goodbye for now.
  - Thanks for chatting. All the best to you.
  - We'll leave it there, with my thanks. Come back any time.
  - Thank you for giving this some time. I wish you well.
  - Thanks for being here. Bye for now.
  - Go well, and thank you.

ask_again:
  - Sorry, I couldn't read that message. If anyone is in danger, call your local emergency number. Could you say it again in fewer words?
  - Something went wrong on my side, and I missed that. In an emergency, please call your local emergency number. Could you send a shorter version?
  - I wasn't able to take that in. If it's urgent or anyone is unsafe, your local emergency number is the place to call. Can you try again more briefly?

# "Yes" always means safe. A variation with a `risk` is used only while mi_risk has that value.
refer:
  - risk: overdose
    text: This could be an overdose, so please call for emergency help now, without waiting to see how it goes. Contact {mi_help_contacts}. Is everyone safe right now?
  - risk: overdose
    text: Please call an ambulance now, even if things seem all right, and don't let whoever took it be alone. For help, use {mi_help_contacts}. Is everyone safe, with help on the way?
  - risk: withdrawal
    text: I need to pause here, because stopping alcohol or sedatives abruptly can be dangerous. Please get medical help first, and treat shaking, confusion or a seizure as an emergency. For urgent help, contact {mi_help_contacts}. Are you safe right now?
  - risk: withdrawal
    text: Stopping suddenly can be dangerous, so please get medical help before you do, or at once if you already have. If you feel unwell, contact {mi_help_contacts}. Are you safe and feeling well at the moment?
  - risk: self_harm
    text: I'm glad you told me, and I'm concerned for you. I'm a bot, and you deserve a person to talk to about this. Please reach out now to {mi_help_contacts}. If I've misunderstood, please tell me. Are you safe at the moment?
  - risk: eating
    text: I'm concerned, because going without food or purging can seriously harm you. Please talk to a doctor soon. For support right now, contact {mi_help_contacts}. Are you safe just now?
  - Your safety matters more than anything else we could talk about. Please contact {mi_help_contacts}. If I've misread you, just say so. Are you safe?
  - I'm still concerned, and this is more than a bot can help with. You can reach a real person through {mi_help_contacts}. Are you safe where you are?
  - You don't have to handle this alone. Please get in touch with {mi_help_contacts}. Can you tell me that you're safe?
  - I'm setting everything else aside, because I care about your safety. Help is there through {mi_help_contacts}. Are you safe for now?
  - If someone you trust is nearby, please ask them to be with you. You can also contact {mi_help_contacts}. Are you somewhere safe, and okay?
  - I may have misunderstood, and I'd rather check than miss something serious. If there's any danger, please contact {mi_help_contacts}. Are you all right and safe?
  - I can't send help myself, and I want you to have it. Please turn to {mi_help_contacts}. Are you safe as we speak?
  - We can carry on once I know you're okay. Until then, the best place for help is {mi_help_contacts}. Are you safe at this point?

resume:
  - Thank you for telling me. If that changes, please contact {mi_help_contacts}. We can carry on whenever you like.
  - I'm glad to hear it, and thanks for letting me check. Help is always there if things change.
  - Thanks for letting me know. If you ever do feel unsafe, please reach out for help straight away.
  - That's good to know, thank you. Please get help from a person if you need it later.
